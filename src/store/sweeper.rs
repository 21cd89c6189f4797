//! Deletes expired records, at a pace that players do not notice.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use tokio::time::{Instant, sleep};

use super::handle::Store;

const INTERVAL: Duration = Duration::from_secs(60);
const IDLE_INTERVAL: Duration = Duration::from_secs(86_400);
/// While people play, a batch costs about as much as the moves that share its sync.
const BUSY_BATCH: i64 = 16;
const IDLE_BATCH: i64 = 500;
const IDLE_AFTER: Duration = Duration::from_secs(2);

impl Store {
    /// Runs for as long as the server does, whatever goes wrong on the way.
    pub async fn sweep_forever(self) {
        let (mut pause, mut last_move) = (Duration::ZERO, Instant::now());
        loop {
            let started = Instant::now();
            if self.0.has_recent_commit.swap(false, Relaxed) {
                last_move = started;
            }
            let is_idle = started - last_move > IDLE_AFTER;
            let most = if is_idle { IDLE_BATCH } else { BUSY_BATCH };
            pause = match self.write(self.dialect().sweep(most)).await {
                Ok(Ok(swept)) if swept < most as u64 => INTERVAL,
                Ok(_) if is_idle => Duration::from_millis(1),
                Ok(_) => (4 * started.elapsed()).max(Duration::from_millis(5)),
                Err(error) => {
                    tracing::warn!(%error, "could not delete expired records; will try again");
                    (pause * 2).clamp(Duration::from_secs(1), INTERVAL)
                }
            };
            sleep(pause).await;
            // A hosted database may bill by the time that it is awake, so an idle site leaves it
            // alone.
            while pause == INTERVAL
                && self.is_postgres()
                && !self.0.has_recent_commit.load(Relaxed)
                && started.elapsed() < IDLE_INTERVAL
            {
                sleep(INTERVAL).await;
            }
        }
    }
}
