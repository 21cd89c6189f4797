//! Waiting for a roster to change. It lies in many rows, so it is polled: once for each class, however
//! many requests are waiting.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::{Arc, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{sync::watch, time::sleep};

use super::views::{RosterLine, roster};
use crate::{app::state::App, play::ClassCode};

const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// Changes whenever the roster does.
pub fn fingerprint(lines: &[RosterLine]) -> u64 {
    u64::from(BuildHasherDefault::<DefaultHasher>::new().hash_one(lines) as u32)
}

/// Resolves once the roster's fingerprint is not `shown`.
pub async fn roster_changed(app: &App, class: ClassCode, shown: u64) {
    let mut latest = subscribe(app, class);
    // The value that is there already may be older than the page, so only later ones count.
    while latest.changed().await.is_ok() && *latest.borrow_and_update() == shown {}
}

fn subscribe(app: &App, class: ClassCode) -> watch::Receiver<u64> {
    channels(app).entry(class).or_insert_with(|| watch::Sender::new(0)).subscribe()
}

/// One task does this for all classes in turn, which bounds both its memory and its load on the database.
pub async fn poll_forever(app: Arc<App>) {
    loop {
        sleep(POLL_INTERVAL).await;
        channels(&app).retain(|_, sender| sender.receiver_count() > 0);
        let all = channels(&app).clone();
        for (class, sender) in all {
            // With the database down there is no change to see.
            if let Ok(lines) = roster(&app, class).await {
                sender.send_replace(fingerprint(&lines));
            }
        }
    }
}

fn channels(app: &App) -> MutexGuard<'_, HashMap<ClassCode, watch::Sender<u64>>> {
    app.rosters.lock().unwrap_or_else(PoisonError::into_inner)
}
