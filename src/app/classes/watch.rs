//! Waiting for something in a class to change. It may lie in many rows, so it is polled: once for
//! each class, however many requests are waiting.

use std::{collections::HashMap, sync::Arc, time::Duration};

use tokio::{sync::watch, time::sleep};

use super::{
    class_game,
    roster::{ClassRows, roster},
};
use crate::{
    app::{
        error::Error,
        records::Class,
        state::{App, Watched},
    },
    play::ClassId,
    store::Key,
};

const CLASSES_IN_A_QUERY: usize = 50;

/// Resolves once the fingerprint of what is `watched` is not `shown`.
pub async fn changed(app: &App, class: ClassId, watched: Watched, shown: u64) {
    let mut latest = app
        .watched
        .lock()
        .entry((class, watched))
        .or_insert_with(|| watch::Sender::new(0))
        .subscribe();
    // The value that is there already may be older than the page, so only later ones count.
    while latest.changed().await.is_ok() && *latest.borrow_and_update() == shown {}
}

/// One task does this for all classes in turn, which bounds both its memory and its load on the
/// database.
pub async fn poll_forever(app: Arc<App>, watched: Watched) {
    // The class is one row, and the others are up to sixty.
    let interval = Duration::from_millis(if watched == Watched::Class { 300 } else { 1000 });
    loop {
        sleep(interval).await;
        let mut senders = HashMap::new();
        app.watched.lock().retain(|&(class, kind), sender| {
            senders.extend((kind == watched).then(|| (class, sender.clone())));
            sender.receiver_count() > 0
        });
        for ids in Vec::from_iter(senders.keys().copied()).chunks(CLASSES_IN_A_QUERY) {
            // With the database down there is no change to see.
            let Ok(classes) = app.read::<Class>(ids.iter().map(|&id| Key::of(id)).collect()).await
            else {
                continue;
            };
            for id in ids {
                let class = classes.iter().find(|class| class.id == *id);
                if let Ok(fingerprint) = fingerprint(&app, class, watched).await {
                    senders[id].send_replace(fingerprint);
                }
            }
        }
    }
}

/// 0 for a class that has been deleted.
async fn fingerprint(app: &App, class: Option<&Class>, watched: Watched) -> Result<u64, Error> {
    let Some(class) = class else { return Ok(0) };
    let (rows, id) = (|assignment| ClassRows::read(app, class, assignment), class.assignment.id);
    Ok(match watched {
        Watched::Class => class.version,
        Watched::Votes => class_game::votes(&rows(None).await?, class).fingerprint(class),
        Watched::Roster => roster(&rows(Some(id)).await?, class, id).fingerprint(),
    })
}
