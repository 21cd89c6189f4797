//! Who in a class a post can be counted against, when its network has used up its own posts.

use std::net::IpAddr;

use crate::{
    app::{browser::Browser, error::Error, identity::Identity, records::NumberId, state::App},
    play::{ClassCode, ClassId},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Member {
    Pupil(NumberId),
    Teacher(ClassId),
    /// Somebody who is asking for this number.
    Newcomer(ClassCode, u8),
}

/// `None` unless the browser is using a number, or has a class to teach.
pub async fn member(browser: &Browser) -> Result<Option<Member>, Error> {
    browser
        .transact(async |tx| {
            let Identity { own, pupil, .. } = Identity::authenticate_unchecked(tx).await?;
            let teacher = own.classes.first().copied().map(Member::Teacher);
            Ok(pupil.map(|number| Member::Pupil(number.id)).or(teacher))
        })
        .await
}

/// `None` unless the class has been opened from this network lately, so that a made-up code gets no
/// extra rate limit.
pub fn newcomer(app: &App, network: IpAddr, code: ClassCode, number: u8) -> Option<Member> {
    app.guesses.is_known(network, code).then_some(Member::Newcomer(code, number))
}
