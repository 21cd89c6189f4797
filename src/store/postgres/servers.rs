//! The servers that a URL names, and connecting to the first that will do.

use std::{
    error::Error,
    fmt, io,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::{Context, anyhow};
use rustls::CertificateError;
use tokio::{task::AbortHandle, time::timeout};
use tokio_postgres::{
    Client, Config,
    config::{ChannelBinding, SslMode, TargetSessionAttrs},
    error::SqlState,
};

use super::{passfile, tls::Tls, url::Options};

/// How long to wait for each server. It is just under a request's own deadline.
const CONNECT_WITHIN: Duration = Duration::from_secs(3);
const SOCKET_FOLDERS: [&str; 3] = ["/var/run/postgresql", "/private/tmp", "/tmp"];

pub struct Servers {
    servers: Vec<Server>,
    tls: Tls,
    connect_within: Duration,
    /// The one to try first: the last that answered, or the one after the last that did not.
    first: AtomicUsize,
}

struct Server {
    name: String,
    config: Config,
    is_socket: bool,
}

/// Dropping it closes the socket at once, even if the server has gone silent.
pub struct Connection {
    pub client: Arc<Client>,
    task: AbortHandle,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Servers {
    /// `address` is what follows `://`.
    pub fn read(address: &str) -> anyhow::Result<Self> {
        let options = Options::read(address)?;
        // These two values allow a connection without GSSAPI, which is not supported.
        options.one_of("gssencmode", &[("disable", ()), ("prefer", ())])?;
        let seconds = options.get("connect_timeout").map(str::parse).transpose();
        let seconds = seconds.ok().context("the option \"connect_timeout\" takes seconds")?;
        let hosts = options.get("host").or(options.get("hostaddr")).unwrap_or_default();
        let servers = (0..hosts.split(',').count()).map(|index| Server::new(&options, index));
        Ok(Self {
            servers: servers.collect::<Result<_, _>>()?,
            tls: Tls::new(&options)?,
            connect_within: seconds
                .filter(|&seconds| seconds > 0)
                .map_or(CONNECT_WITHIN, Duration::from_secs),
            first: AtomicUsize::new(0),
        })
    }

    pub async fn connect(&self) -> anyhow::Result<Connection> {
        let (first, count) = (self.first.load(Relaxed), self.servers.len());
        let mut causes = Vec::new();
        for index in (first..first + count).map(|index| index % count) {
            // Set beforehand, because a request may give up while this server is silent.
            self.first.store(index + 1, Relaxed);
            let server = &self.servers[index];
            let cause = match timeout(self.connect_within, server.connect(&self.tls)).await {
                Ok(Ok(connection)) => {
                    self.first.store(index, Relaxed);
                    return Ok(connection);
                }
                Ok(Err(cause)) => cause,
                Err(_) => "the server did not answer".into(),
            };
            causes.push(if count > 1 { format!("{}: {cause}", server.name) } else { cause });
        }
        Err(anyhow!(causes.join("; ")))
    }
}

impl Server {
    fn new(options: &Options, index: usize) -> anyhow::Result<Self> {
        let port = options.for_host("port", index).map_or(Ok(5432), str::parse::<u16>);
        let port = port.ok().context("the port must be a number up to 65535")?;
        let address = options.for_host("hostaddr", index);
        let has_socket =
            |folder: &&str| Path::new(folder).join(format!(".s.PGSQL.{port}")).exists();
        let host = options.for_host("host", index).or(address);
        let host =
            host.or_else(|| SOCKET_FOLDERS.into_iter().find(has_socket)).unwrap_or("localhost");
        let user = options.get("user").map_or_else(whoami::username, |user| Ok(user.into()));
        let user = user.context("the URL names no user")?;
        let database = options.get("dbname").unwrap_or(&user);
        let is_socket = host.starts_with('/') && address.is_none();

        let mut config = Config::new();
        config.host(host).port(port).user(&user).dbname(database);
        config.application_name(options.get("application_name").unwrap_or("nimsum"));
        if let Some(address) = address {
            config.hostaddr(
                address.parse().ok().context("the option \"hostaddr\" takes an IP address")?,
            );
        }
        if let Some(settings) = options.get("options") {
            config.options(settings);
        }
        let line = [if is_socket { "localhost" } else { host }, &port.to_string(), database, &user];
        let password = match options.get("password") {
            Some(password) => Some(password.into()),
            None => passfile::password(options.get("passfile"), line)?,
        };
        if let Some(password) = password {
            config.password(password);
        }
        let bindings = [
            ("disable", ChannelBinding::Disable),
            ("prefer", ChannelBinding::Prefer),
            ("require", ChannelBinding::Require),
        ];
        if let Some(binding) = options.one_of("channel_binding", &bindings)? {
            config.channel_binding(binding);
        }
        let kinds = [
            ("any", TargetSessionAttrs::Any),
            ("read-write", TargetSessionAttrs::ReadWrite),
            ("primary", TargetSessionAttrs::ReadWrite),
        ];
        // A standby is of no use, so among several servers the default is to pass over it.
        let has_several = options.get("host").is_some_and(|hosts| hosts.contains(','));
        let kind = options.one_of("target_session_attrs", &kinds)?;
        config.target_session_attrs(kind.unwrap_or(kinds[usize::from(has_several)].1));
        Ok(Self { name: format!("{host}:{port}"), config, is_socket })
    }

    async fn connect(&self, tls: &Tls) -> Result<Connection, String> {
        let mut causes = Vec::new();
        // PostgreSQL has no TLS on a Unix socket, and libpq asks for none.
        for &mode in if self.is_socket { &[SslMode::Disable] } else { tls.attempts } {
            match self.config.clone().ssl_mode(mode).connect(tls.connector.clone()).await {
                Ok((client, connection)) => {
                    return Ok(Connection {
                        client: Arc::new(client),
                        task: tokio::spawn(connection).abort_handle(),
                    });
                }
                Err(error) => causes.push(describe(error)),
            }
        }
        causes.dedup();
        Err(causes.join("; then "))
    }
}

/// Describes an error, with advice for the commonest ones.
pub fn describe(error: tokio_postgres::Error) -> String {
    let advice = advice(&error);
    let cause = match error.as_db_error() {
        Some(refusal) => refusal.message().into(),
        None => format!("{:#}", anyhow!(error)),
    };
    match advice {
        Some(advice) => format!("{cause} ({advice})"),
        None => cause,
    }
}

fn advice(error: &tokio_postgres::Error) -> Option<&'static str> {
    match error.code() {
        Some(&SqlState::INVALID_PASSWORD) => {
            Some("correct the user and password, percent-encoding any odd characters")
        }
        Some(&SqlState::INSUFFICIENT_PRIVILEGE) => Some(
            "grant this user the right to create tables, and make it the owner of any named nimsum_…",
        ),
        Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION) => {
            let message = error.as_db_error()?.message();
            (message.contains("pg_hba.conf") && message.contains("SSL")).then_some(
                "add a hostssl line to pg_hba.conf, or choose plain text with sslmode=disable",
            )
        }
        _ => connection_advice(error.source()?.downcast_ref()?),
    }
}

fn connection_advice(error: &io::Error) -> Option<&'static str> {
    if error.kind() == io::ErrorKind::ConnectionRefused {
        return Some("start the server, or correct the host and port");
    }
    let rustls::Error::InvalidCertificate(fault) = error.get_ref()?.downcast_ref()? else {
        return Some(
            "the server needs TLS 1.2 or later, and an RSA, P-256 or P-384 key; or choose plain text with sslmode=disable",
        );
    };
    match fault {
        CertificateError::UnknownIssuer => {
            Some("give the authority that signed the server's certificate as sslrootcert=FILE")
        }
        CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. } => {
            Some("use a host name that the certificate has, or sslmode=verify-ca with sslrootcert")
        }
        _ => None,
    }
}

/// Leaves out the password.
impl fmt::Display for Servers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let config = &self.servers[0].config;
        let [user, database] =
            [config.get_user(), config.get_dbname()].map(Option::unwrap_or_default);
        let names: Vec<&str> = self.servers.iter().map(|server| server.name.as_str()).collect();
        write!(f, "postgres://{user}@{}/{database}", names.join(","))
    }
}
