//! Makes two players one, when a browser uses another's code.

use crate::{
    app::{
        classes::MOST_CLASSES_TAUGHT,
        error::Error,
        identity::{Identity, taught_classes},
        matches::seats::{self, MOST_KEPT},
        records::{BrowserId, Class, Code, CodeOwner, OwnPlayer, SessionData, SignedIn},
        transaction::Transaction,
    },
    play::ClassId,
    store::{Key, Kind},
    timestamp::Timestamp,
};

/// A player with more browsers than this loses those that were used longest ago.
const MOST_BROWSERS: usize = 30;

/// One of the two players.
struct Side {
    key: Key,
    record: OwnPlayer,
    /// The browser that made the code, or the one that is using it.
    browser: BrowserId,
    classes: Vec<Class>,
}

/// Merges the browser's own player with the `owner` of a code, and makes the result its own player.
/// The caller stores that.
///
/// Each side's other browsers follow, unless they would gain a class. At a shared computer they may be
/// a pupil's, so then they stay behind with the player that they had.
pub async fn merge(
    tx: &mut Transaction,
    identity: &mut Identity,
    owner_key: Key,
    owner: OwnPlayer,
    made_in: BrowserId,
) -> Result<(), Error> {
    if owner_key == identity.own_key {
        return Ok(());
    }
    let owner = Side::load(tx, owner_key, owner, made_in).await?;
    let user = Side::load(tx, identity.own_key, identity.own.clone(), tx.browser).await?;
    let mut merged = combined(&owner, &user, tx.now)?;
    let (owners_following, owners_staying) = owner.split_browsers(&merged.classes);
    let (users_following, users_staying) = user.split_browsers(&merged.classes);
    let key = if owners_staying.is_empty() {
        owner.key
    } else {
        owner.key.child(rand::random::<[u8; 16]>())
    };

    merged.browsers = [owners_following, users_following].concat();
    merged.browsers.sort_by_key(|it| (it.id != tx.browser, std::cmp::Reverse(it.last_used)));
    merged.browsers.truncate(MOST_BROWSERS);
    tx.delete_if_some(Kind::Code, user.record.code).await?;
    if let Some(code) = merged.code {
        tx.put(code, &Code { owner: CodeOwner::Player { key, made_in }, is_used: true });
    }
    owner.hand_over(tx, key, owners_staying).await?;
    user.hand_over(tx, key, users_staying).await?;
    for browser in
        Vec::from_iter(merged.browsers.iter().map(|it| it.id).filter(|&id| id != tx.browser))
    {
        let session: SessionData = tx.get(browser).await?.unwrap_or_default();
        if session.player.unwrap_or(browser) != key {
            tx.put(browser, &SessionData { player: Some(key), ..session });
        }
    }
    (identity.own_key, identity.own) = (key, merged);
    Ok(())
}

/// The work and classes of both, with no browsers yet. The game on the board is the owner's.
fn combined(owner: &Side, user: &Side, now: Timestamp) -> Result<OwnPlayer, Error> {
    let mut merged = owner.record.clone();
    merged.player.merge(user.record.player.clone(), now);
    merged
        .classes
        .extend(user.record.classes.iter().filter(|it| !owner.record.classes.contains(it)));
    // Without these checks, merging again and again could make one record grow without end.
    if merged.player.seats.len() > 2 * MOST_KEPT {
        return Err(Error::TooManyMatches { most: MOST_KEPT });
    }
    if merged.classes.len() > 2 * MOST_CLASSES_TAUGHT {
        return Err(Error::TooManyClasses { most: MOST_CLASSES_TAUGHT });
    }
    Ok(merged)
}

impl Side {
    /// Leaves out the seats and classes that the player has lost.
    async fn load(
        tx: &mut Transaction,
        key: Key,
        mut record: OwnPlayer,
        browser: BrowserId,
    ) -> Result<Self, Error> {
        let classes = taught_classes(tx, key, &record).await?;
        record.classes = classes.iter().map(|class| class.id).collect();
        record.player.seats =
            seats::held(tx, &record.player).await?.iter().map(|it| it.seat).collect();
        Ok(Self { key, record, browser, classes })
    }

    /// The browsers that follow a merged player who teaches `classes`, and those that stay behind.
    fn split_browsers(&self, classes: &[ClassId]) -> (Vec<SignedIn>, Vec<SignedIn>) {
        let gains_nothing = classes.len() == self.classes.len();
        self.record.browsers.iter().partition(|browser| gains_nothing || browser.id == self.browser)
    }

    /// Gives this side's classes to the merged player at `merged`. This side's old player is deleted,
    /// unless some browsers are `staying` with it.
    async fn hand_over(
        mut self,
        tx: &mut Transaction,
        merged: Key,
        staying: Vec<SignedIn>,
    ) -> Result<(), Error> {
        let is_gone = staying.is_empty() && self.key != merged;
        for class in &self.classes {
            // The other side may have changed the same class.
            let Some(mut class) = tx.get::<Class>(class.key()).await? else { continue };
            class.teachers.retain(|&teacher| !is_gone || teacher != self.key);
            class.add_teacher(merged);
            tx.put(class.key(), &class);
        }
        if is_gone {
            tx.delete(Kind::Player, self.key).await?;
        } else if self.key != merged {
            // A seat can be only one player's.
            self.record.player.seats.clear();
            tx.put(self.key, &OwnPlayer { browsers: staying, code: None, ..self.record });
        }
        Ok(())
    }
}
