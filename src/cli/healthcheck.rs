//! `nimsum healthcheck`, for containers that have no other HTTP client.

use std::time::Duration;

use anyhow::{Context, ensure};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    time::timeout,
};

use crate::server::ListenAddress;

/// Longer than the server waits for its database.
const TIMEOUT: Duration = Duration::from_secs(6);

pub fn run(listen: &str) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let answer =
        runtime.block_on(async { timeout(TIMEOUT, ask(&ListenAddress::parse(listen))).await? });
    let answer = answer.with_context(|| format!("no server answers on {listen:?} (--listen)"))?;
    let status = answer.lines().next().unwrap_or_default();
    ensure!(
        status.split(' ').nth(1) == Some("200"),
        "the server is not ready ({status}); its log says why"
    );
    Ok(())
}

async fn ask(address: &ListenAddress) -> std::io::Result<String> {
    let mut stream = address.connect().await?;
    stream
        .write_all(b"GET /readyz HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n")
        .await?;
    let mut answer = String::new();
    stream.take(4096).read_to_string(&mut answer).await?;
    Ok(answer)
}
