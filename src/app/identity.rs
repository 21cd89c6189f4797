//! Who a browser is playing as: a number in a class, or else its own player.

use super::{
    browser::{LostRight, PlayerTag, PlayingAs},
    error::Error,
    records::{BrowserId, Class, Number, NumberId, OwnPlayer, SessionData, SignedIn},
    transaction::{RENEW_AFTER_SECONDS, Transaction},
};
use crate::{
    play::Player,
    store::{Key, Kind, PLAYER_DAYS},
};

/// Reading a page counts as using a number, but is stored no more often than this.
const NOTE_USE_AFTER_SECONDS: u64 = 60;

pub struct Identity {
    browser: BrowserId,
    pub own_key: Key,
    /// A new one, if nothing has been stored for this browser.
    pub own: OwnPlayer,
    pub is_stored: bool,
    /// The number in use.
    pub pupil: Option<Number>,
    /// That number's class.
    pub class: Option<Class>,
    /// The number that was in use, if the browser no longer holds it.
    pub lost: Option<NumberId>,
}

impl Identity {
    /// Finds who the browser is playing as, and renews their records if that is due.
    ///
    /// Refuses if it is not certain that the person at the browser is that player: the number has
    /// lapsed or been lost, or the form was drawn for another.
    pub async fn authenticate(tx: &mut Transaction) -> Result<Self, Error> {
        let identity = Self::authenticate_unchecked(tx).await?;
        identity.lost.map_or(Ok(()), |id| Err(Error::NumberLost(id)))?;
        if let Some((number, class)) = identity.pupil.as_ref().zip(identity.class.as_ref()) {
            check_has_not_lapsed(tx, number, class)?;
        }
        identity.check_form(tx)?;
        Ok(identity)
    }

    /// As [`Self::authenticate`], but it refuses nobody.
    pub async fn authenticate_unchecked(tx: &mut Transaction) -> Result<Self, Error> {
        let mut identity = Self::find_own(tx).await?;
        identity.note_own_use(tx);
        tx.session.visitor.playing_as = PlayingAs::Own;
        let Some(id) = tx.session.data.in_use else { return Ok(identity) };
        tx.preload_both((Kind::Class, Key::of(id.class)), (Kind::ClassPart, id.key())).await?;
        let Some(class) = tx.get::<Class>(Key::of(id.class)).await? else { return Ok(identity) };
        let Some(mut number) = held_number(tx, id).await? else {
            identity.lost = Some(id);
            return Ok(identity);
        };
        tx.session.visitor.playing_as = PlayingAs::Number {
            id,
            code: class.code(),
            activity: class.activity().kind,
            has_news: number.round != class.round,
            has_discussion: class.discussion(tx.now).is_some(),
        };
        if let Some(hold) = number.hold(tx.browser).filter(|hold| !hold.has_lapsed(tx.now)) {
            tx.renew(class.key(), &class);
            if !tx.is_automatic && tx.now.unix_time() >= hold.last_used + NOTE_USE_AFTER_SECONDS {
                number.note_use(tx.browser, tx.now);
                tx.put_if_possible(id.key(), &number);
            }
        }
        (identity.pupil, identity.class) = (Some(number), Some(class));
        Ok(identity)
    }

    /// A browser that has been signed out of a player starts a new one, under a key that follows
    /// from the old. So both halves of a double click start the same one.
    async fn find_own(tx: &mut Transaction) -> Result<Self, Error> {
        let mut own_key = tx.session.data.player.unwrap_or(tx.browser);
        let first_key = own_key;
        let stored = loop {
            match tx.get::<OwnPlayer>(own_key).await? {
                Some(other) if other.browser(tx.browser).is_none() => {
                    own_key = own_key.child(tx.browser.0)
                }
                found => break found,
            }
        };
        let is_signed_out = own_key != first_key && stored.is_none();
        let lost_class = tx.session.data.lost_class.map(LostRight::Class);
        tx.session.visitor.lost_right = is_signed_out.then_some(LostRight::Player).or(lost_class);
        let new = || OwnPlayer {
            browsers: vec![SignedIn { id: tx.browser, last_used: tx.now.unix_time() }],
            ..OwnPlayer::default()
        };
        Ok(Self {
            browser: tx.browser,
            own_key,
            is_stored: stored.is_some(),
            own: stored.unwrap_or_else(new),
            pupil: None,
            class: None,
            lost: None,
        })
    }

    /// Once a day, puts back the expiry of the player's record and of the cookie.
    fn note_own_use(&mut self, tx: &mut Transaction) {
        let (now, browsers) = (tx.now.unix_time(), &mut self.own.browsers);
        let is_due =
            |it: &&mut SignedIn| it.id == tx.browser && now >= it.last_used + RENEW_AFTER_SECONDS;
        if let Some(browser) = browsers.iter_mut().find(is_due) {
            browser.last_used = now;
            // The cookies of these have expired.
            browsers.retain(|other| now < other.last_used + PLAYER_DAYS * 86_400);
            tx.put_if_possible(self.own_key, &self.own);
            tx.session.is_renewed = true;
        }
    }

    /// Refuses a form that was drawn for another player.
    pub fn check_form(&self, tx: &Transaction) -> Result<(), Error> {
        let Some(PlayerTag(drawn_for)) = tx.drawn_for else { return Ok(()) };
        match tx.session.visitor.playing_as {
            playing_as if playing_as.number() == drawn_for => Ok(()),
            _ => Err(Error::OtherPlayer),
        }
    }

    /// If the pupil is waiting for a partner, notes that they have gone to another page.
    pub fn leave_queue(&mut self, tx: &mut Transaction) {
        if let Some((number, class)) = self.pupil.as_ref().zip(self.class.as_mut())
            && let Some(wait) = class.wait_of(number.id.number).filter(|wait| !wait.has_left())
        {
            wait.leave();
            tx.put(class.key(), class);
        }
    }

    /// The player that pages show and change.
    pub fn player(&mut self) -> &mut Player {
        match &mut self.pupil {
            Some(number) => &mut number.player,
            None => &mut self.own.player,
        }
    }

    pub fn into_player(self) -> Player {
        self.pupil.map_or(self.own.player, |number| number.player)
    }

    /// A browser is no teacher while it uses a number.
    pub fn teaches(&self, class: &Class) -> bool {
        self.pupil.is_none() && self.may_teach(class)
    }

    pub fn may_teach(&self, class: &Class) -> bool {
        self.own.classes.contains(&class.id) && class.is_taught_in(self.browser)
    }

    /// Stores the changes to [`Self::player`].
    pub fn save(&mut self, tx: &mut Transaction) {
        match &mut self.pupil {
            Some(number) => {
                number.note_use(tx.browser, tx.now);
                tx.put(number.id.key(), number);
            }
            None => self.save_own(tx),
        }
    }

    pub fn save_own(&mut self, tx: &mut Transaction) {
        tx.session.data.player = Some(self.own_key).filter(|&key| key != tx.browser);
        tx.session.data.lost_class = None;
        self.own.has_stored_session |= tx.session.data != SessionData::default();
        tx.put(self.own_key, &self.own);
        tx.session.is_renewed |= !self.is_stored;
    }
}

/// The number, if this browser holds it.
pub async fn held_number(tx: &mut Transaction, id: NumberId) -> Result<Option<Number>, Error> {
    Ok(tx.get::<Number>(id.key()).await?.filter(|number| number.hold(tx.browser).is_some()))
}

/// Every number that this browser holds.
pub async fn held_numbers(tx: &mut Transaction) -> Result<Vec<Number>, Error> {
    let ids = tx.session.data.numbers.clone();
    tx.preload(Kind::ClassPart, ids.iter().map(|id| id.key()).collect()).await?;
    let mut numbers = Vec::new();
    for id in ids {
        numbers.extend(held_number(tx, id).await?);
    }
    Ok(numbers)
}

pub fn check_has_not_lapsed(tx: &Transaction, number: &Number, class: &Class) -> Result<(), Error> {
    match number.hold(tx.browser) {
        Some(hold) if hold.has_lapsed(tx.now) => {
            Err(Error::NumberLapsed { code: class.code(), number: number.id.number })
        }
        _ => Ok(()),
    }
}
