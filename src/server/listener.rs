//! Where the server listens: a TCP address or a Unix socket.

use std::{
    fmt, io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Context, anyhow};
use socket2::{Domain, SockRef, Socket, Type};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::{TcpListener, TcpStream, lookup_host},
};

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

/// The other end of a connection, which may be a proxy.
#[derive(Clone, Copy)]
pub enum Peer {
    Network(IpAddr),
    /// A program on this machine, connected through the Unix socket.
    #[cfg_attr(not(unix), allow(dead_code))]
    Local,
}

/// What `--listen` takes.
pub enum ListenAddress {
    Address(String),
    /// A port on every address of both families.
    Everywhere(u16),
    #[cfg(unix)]
    Socket(std::path::PathBuf),
}

pub enum Listener {
    Tcp(TcpListener, SocketAddr),
    #[cfg(unix)]
    Unix(super::unix_socket::SocketFile),
}

impl ListenAddress {
    pub fn parse(text: &str) -> Self {
        #[cfg(unix)]
        if let Some(path) = text.strip_prefix("unix:") {
            return Self::Socket(path.into());
        }
        match (text.parse::<u16>(), text.strip_prefix(':').map(str::parse)) {
            (Ok(port), _) => Self::Address(format!("127.0.0.1:{port}")),
            (_, Some(Ok(port))) => Self::Everywhere(port),
            _ => Self::Address(text.into()),
        }
    }

    pub async fn listen(&self) -> anyhow::Result<Listener> {
        let listener = match self {
            Self::Address(text) => {
                let mut addresses = lookup_host(text)
                    .await
                    .context("write PORT, :PORT, ADDRESS:PORT or unix:PATH")?;
                let first = addresses.next().context("that name has no address")?;
                addresses.fold(bind(first, None), |bound, next| bound.or_else(|_| bind(next, None)))
            }
            // A machine may have no IPv6.
            &Self::Everywhere(port) => bind((Ipv6Addr::UNSPECIFIED, port).into(), Some(false))
                .or_else(|_| bind((Ipv4Addr::UNSPECIFIED, port).into(), None)),
            #[cfg(unix)]
            Self::Socket(path) => super::unix_socket::SocketFile::bind(path).map(Listener::Unix),
        };
        listener.map_err(|error| {
            let advice = match error.kind() {
                io::ErrorKind::AddrInUse => "stop what is using it, or choose another",
                io::ErrorKind::PermissionDenied => {
                    "choose a port above 1023, or a folder that this user can write"
                }
                io::ErrorKind::AlreadyExists => "name a file that does not exist yet",
                io::ErrorKind::NotFound => "create its folder first",
                _ => "choose an address that this machine has",
            };
            anyhow!("{error}; {advice}")
        })
    }

    /// Connects to whatever listens here, from the same machine.
    pub async fn connect(&self) -> io::Result<Box<dyn Stream>> {
        Ok(match self {
            Self::Address(text) => {
                let on_this_machine = |mut address: SocketAddr| {
                    match address.ip() {
                        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => {
                            address.set_ip(Ipv4Addr::LOCALHOST.into())
                        }
                        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => {
                            address.set_ip(Ipv6Addr::LOCALHOST.into())
                        }
                        _ => {}
                    }
                    address
                };
                let addresses: Vec<_> = lookup_host(text).await?.map(on_this_machine).collect();
                Box::new(TcpStream::connect(addresses.as_slice()).await?)
            }
            &Self::Everywhere(port) => {
                Box::new(TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?)
            }
            #[cfg(unix)]
            Self::Socket(path) => Box::new(tokio::net::UnixStream::connect(path).await?),
        })
    }
}

fn bind(address: SocketAddr, only_v6: Option<bool>) -> io::Result<Listener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // On Windows this would let two servers share the port.
    socket.set_reuse_address(cfg!(unix))?;
    if let Some(only_v6) = only_v6 {
        socket.set_only_v6(only_v6)?;
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(4096)?;
    let listener = TcpListener::from_std(socket.into())?;
    let address = listener.local_addr()?;
    Ok(Listener::Tcp(listener, address))
}

impl Listener {
    /// On Linux, the kernel drops the connection once data has gone unread for `write_timeout`.
    #[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
    pub(super) async fn accept(
        &self,
        write_timeout: Duration,
    ) -> io::Result<(Box<dyn Stream>, Peer)> {
        match self {
            Self::Tcp(listener, _) => {
                let (stream, peer) = listener.accept().await?;
                let socket = SockRef::from(&stream);
                let _ = socket.set_tcp_nodelay(true);
                #[cfg(target_os = "linux")]
                let _ = socket.set_tcp_user_timeout(Some(write_timeout));
                Ok((Box::new(stream), Peer::Network(peer.ip())))
            }
            #[cfg(unix)]
            Self::Unix(socket) => Ok((Box::new(socket.listener.accept().await?.0), Peer::Local)),
        }
    }

    pub fn address(&self) -> Option<SocketAddr> {
        match self {
            Self::Tcp(_, address) => Some(*address),
            #[cfg(unix)]
            Self::Unix(_) => None,
        }
    }
}

impl fmt::Display for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tcp(_, address) => write!(f, "http://{address}"),
            #[cfg(unix)]
            Self::Unix(socket) => write!(f, "unix:{}", socket.path.display()),
        }
    }
}
