//! The ways in which the system asks a program to stop.

use std::io;

/// Resolves at the first request to stop. From this call on, none of them ends the process itself.
#[cfg(unix)]
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut kinds = vec![SignalKind::terminate(), SignalKind::interrupt(), SignalKind::quit()];
    if !ignores_hangup() {
        kinds.push(SignalKind::hangup());
    }
    let mut signals = kinds.into_iter().map(signal).collect::<io::Result<Vec<_>>>()?;
    Ok(async move {
        futures_util::future::select_all(signals.iter_mut().map(|it| Box::pin(it.recv()))).await;
    })
}

/// `nohup` starts a program with SIGHUP ignored, so that it outlives its terminal.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| line.strip_prefix("SigIgn:")) {
        Some(mask) => u128::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask & 1 == 1),
        // A child inherits the setting, so this one survives only if the signal is ignored.
        None => std::process::Command::new("/bin/sh")
            .args(["-c", "kill -HUP $$"])
            .status()
            .is_ok_and(|status| status.success()),
    }
}

/// Resolves at the first request to stop. After the last three, Windows allows about five seconds.
#[cfg(windows)]
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};

    let (mut interrupt, mut quit) = (ctrl_c()?, ctrl_break()?);
    let (mut close, mut logoff, mut shutdown) = (ctrl_close()?, ctrl_logoff()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = quit.recv() => {}
            _ = close.recv() => {}
            _ = logoff.recv() => {}
            _ = shutdown.recv() => {}
        }
        // With no listener, a console that closes during the shutdown would end the process at
        // once.
        std::mem::forget((close, logoff, shutdown));
    })
}
