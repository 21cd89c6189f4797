//! Which browsers may be a player: linking another, signing in, signing out and forgetting.

mod browsers;
mod linking;
mod merge;
mod sign_in;
mod sign_out;

pub use self::{
    linking::{Devices, identify, offer_code, status},
    sign_in::{Secret, SignIn, check_secret, is_valid_key, sign_in},
    sign_out::{Departure, forget, leave, sign_out_others},
};
