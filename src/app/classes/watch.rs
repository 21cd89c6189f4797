//! Waiting for a roster to change. It lies in many rows, so it is polled: once for each class, however
//! many requests are waiting.

use std::{
    collections::hash_map::Entry,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::{Arc, PoisonError},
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
pub async fn roster_changed(app: &Arc<App>, class: ClassCode, shown: u64) {
    let mut latest = subscribe(app, class);
    // The value that is there already may be older than the page, so only later ones count.
    while latest.changed().await.is_ok() && *latest.borrow_and_update() == shown {}
}

fn subscribe(app: &Arc<App>, class: ClassCode) -> watch::Receiver<u64> {
    match app.rosters.lock().unwrap_or_else(PoisonError::into_inner).entry(class) {
        Entry::Occupied(sender) => sender.get().subscribe(),
        Entry::Vacant(place) => {
            let (sender, receiver) = watch::channel(0);
            tokio::spawn(poll(app.clone(), class, place.insert(sender).clone()));
            receiver
        }
    }
}

async fn poll(app: Arc<App>, class: ClassCode, sender: watch::Sender<u64>) {
    loop {
        // With the database down there is no change to see.
        if let Ok(lines) = roster(&app, class).await {
            sender.send_replace(fingerprint(&lines));
        }
        sleep(POLL_INTERVAL).await;
        let mut rosters = app.rosters.lock().unwrap_or_else(PoisonError::into_inner);
        if sender.receiver_count() == 0 {
            rosters.remove(&class);
            return;
        }
    }
}
