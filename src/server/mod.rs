//! Listens, accepts connections and times them out. Every request goes to the service it is given.

mod accept;
mod connection;
mod listener;
pub mod network;
#[cfg(unix)]
mod unix_socket;

pub use self::{
    accept::{HttpService, MAX_HEADER_BYTES, Server, max_connections},
    listener::{ListenAddress, Listener, Peer},
};

#[cfg(test)]
mod tests;
