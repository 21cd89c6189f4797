//! What the server prints when it starts.

use std::{
    io::{self, IsTerminal, Write},
    net::SocketAddr,
};

use qrcode::{QrCode, render::unicode::Dense1x2};

use crate::{
    server::{Listener, network},
    store::Database,
    web::PublicUrl,
};

pub fn print(
    listener: &Listener,
    public_url: Option<&PublicUrl>,
    metrics: Option<&Listener>,
    database: &Database,
) {
    let mut lines = match (public_url, listener.address()) {
        (Some(url), _) => vec![format!("Listening on {listener}"), format!("Play at {url}")],
        (None, Some(address)) => addresses(address),
        (None, None) => vec![format!("Listening on {listener}")],
    };
    lines.extend(metrics.map(|metrics| format!("Metrics at {metrics}/metrics")));
    lines.push(format!("Data is in {database}\n"));
    // Standard output may be closed or blocked, which must not stop the server.
    std::thread::spawn(move || io::stdout().write_all(lines.join("\n").as_bytes()));
}

fn addresses(listening: SocketAddr) -> Vec<String> {
    // Browsers refuse to open 0.0.0.0.
    let own = if listening.ip().is_unspecified() {
        format!("localhost:{}", listening.port())
    } else {
        listening.to_string()
    };
    let mut lines = vec![format!("Play at http://{own}/")];
    match network::addresses(listening).split_first() {
        Some((likeliest, others)) => {
            let url = format!("http://{}/", likeliest.address);
            lines.push(format!("Others on this network can open {url}"));
            lines.extend(qr_code(&url).filter(|_| io::stdout().is_terminal()));
            lines.extend(
                others.iter().map(|other| format!("If that fails, try http://{}/", other.address)),
            );
            if likeliest.is_virtual {
                lines.push("That address is on a virtual network. If others cannot open it, give the real one as --public-url".into());
            }
        }
        None if listening.ip().is_loopback() => {
            lines.push(format!(
                "Only this computer can open it. To let others in, use --listen :{}",
                listening.port()
            ));
        }
        None => lines.push("This computer is on no network, so nobody else can open it".into()),
    }
    lines
}

/// Inverted, because most terminals draw light on dark.
fn qr_code(url: &str) -> Option<String> {
    Some(
        QrCode::new(url)
            .ok()?
            .render()
            .dark_color(Dense1x2::Light)
            .light_color(Dense1x2::Dark)
            .build(),
    )
}
