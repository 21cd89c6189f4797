//! Makes a second browser the same player as a first, by a code that works once.
//!
//! The table of codes leads from a code's hash to its player. Whether the code is still good is kept in
//! that player's own row, so that using it and merging the two players are one write.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    classes::{self, MOST_CLASSES},
    context::Context,
    error::AppError,
    fair_share::Resource,
    matches::Membership,
    params::FormError,
    seats::{self, MOST_CLAIMS},
    session::{
        OfferedCode, PlayerSession,
        record::{
            self, CHALLENGE, CLASSES, CODE, GAME, MATCHES, PREVIOUS, PROGRESS, PlayerRecord,
            ROW_CHALLENGES, SCORE, TURN,
        },
    },
    shared::{self, Shared},
    state::AppState,
    token::digest,
};
use crate::{
    coach::{challenge::Challenges, day::Clock, progress::Progress},
    play::{Classes, DeviceCode, Match, Score},
    store::{self, Key, Kind},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct CodeOwner(Key);

impl Shared for CodeOwner {
    type Id = DeviceCode;
    const KIND: Kind = Kind::Code;
}

/// Makes a code for this player, and cancels their last.
pub async fn offer(ctx: &Context, session: &mut PlayerSession) -> Result<DeviceCode, AppError> {
    ctx.take_share(Resource::Codes, store::deadline()).await?;
    let app = &ctx.app;
    let code = DeviceCode::from_random(rand::random());
    cancel_code(app, session).await?;
    session.set_code(Some(OfferedCode { key: store::key(code.into()), used_by: None })).await?;
    session.save_now().await?;
    shared::create(&app.store, code, &CodeOwner(session.key().ok_or(AppError::Internal)?)).await?;
    Ok(code)
}

pub async fn cancel_code(app: &AppState, session: &mut PlayerSession) -> Result<(), AppError> {
    match session.code().await? {
        Some(old) => Ok(app.store.delete_shared(Kind::Code, old.key).await?),
        None => Ok(()),
    }
}

/// What using a code would do.
pub enum Adoption {
    /// This browser is that player already.
    Done,
    Merge(PlayerRecord),
}

/// Checks a code, and changes nothing.
pub async fn check(
    ctx: &Context,
    session: &mut PlayerSession,
    code: DeviceCode,
) -> Result<Result<Adoption, FormError>, AppError> {
    let store = &ctx.app.store;
    let owner = match shared::load::<CodeOwner>(store, code).await? {
        Some(found) => record::load(store, found.state.0, store::deadline()).await?,
        None => None,
    };
    let Some((owner, _)) = owner else { return Ok(Err(FormError::UnknownCode)) };
    let offered = owner.get::<OfferedCode>(CODE).filter(|it| it.key == store::key(code.into()));
    let Some(offered) = offered else { return Ok(Err(FormError::UnknownCode)) };

    let (memberships, attended) = (session.memberships().await?, session.classes().await?);
    if session.key() == Some(owner.key) {
        return Ok(Ok(Adoption::Done));
    }
    if offered.used_by.is_some() {
        // The second half of a double click may go again, since a newcomer has lost the first one's cookie.
        let is_repeat = offered.used_by == token_hash(ctx);
        return Ok(if is_repeat { Ok(Adoption::Merge(owner)) } else { Err(FormError::UsedCode) });
    }
    if share_a_match(&ctx.app, &memberships, &owner.get::<Vec<_>>(MATCHES).unwrap_or_default())
        .await?
    {
        return Ok(Err(FormError::BothInOneMatch));
    }
    if classes::share_a_class(&ctx.app, &attended, &owner.get(CLASSES).unwrap_or_default()).await? {
        return Ok(Err(FormError::BothInOneClass));
    }
    Ok(Ok(Adoption::Merge(owner)))
}

fn token_hash(ctx: &Context) -> Option<u64> {
    ctx.params().form_token().map(|token| digest("adopt", token) as u64)
}

async fn share_a_match(
    app: &AppState,
    one: &[Membership],
    other: &[Membership],
) -> Result<bool, AppError> {
    for (one, other) in
        one.iter().filter_map(|one| Some((one, other.iter().find(|it| it.id == one.id)?)))
    {
        let Some(record) = shared::load::<Match>(&app.store, one.id).await? else { continue };
        if let [Some(one), Some(other)] = [one, other].map(|held| record.state.role_of(held.token))
            && one != other
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Moves everything of this browser's player into `owner`, and makes this browser an alias of them. Fails with
/// [`AppError::Conflict`], and changes nothing, if either has changed meanwhile.
pub async fn adopt(
    ctx: &Context,
    session: &mut PlayerSession,
    mut owner: PlayerRecord,
) -> Result<(), AppError> {
    let store = &ctx.app.store;
    // A newcomer needs a row and a cookie, to become an alias.
    if session.key().is_none() {
        session.set_code(None).await?;
        session.save_now().await?;
    }
    let key = session.key().ok_or(AppError::Internal)?;
    let (mut own, _) =
        record::load(store, key, store::deadline()).await?.ok_or(AppError::Unavailable)?;
    if own.key == owner.key {
        return Ok(());
    }
    for player in [&mut own, &mut owner] {
        drop_dead_claims(&ctx.app, player).await?;
    }
    let used_by = Some(token_hash(ctx).unwrap_or_else(rand::random));
    let used = owner.get::<OfferedCode>(CODE).map(|code| OfferedCode { used_by, ..code });
    owner.set(CODE, &used)?;
    merge(&mut owner, &own)?;
    // Without these checks, merging again and again could make one record grow without end.
    if owner.get::<Vec<Membership>>(MATCHES).is_some_and(|all| all.len() > 2 * MOST_CLAIMS) {
        return Err(AppError::TooManyMatches { most: MOST_CLAIMS });
    }
    if owner.get::<Classes>(CLASSES).is_some_and(|own| own.all().count() > 2 * MOST_CLASSES) {
        return Err(AppError::TooManyClasses { most: MOST_CLASSES });
    }
    let rows = [
        (owner.encode()?, owner.revision),
        (record::encode_alias(own.key, owner.key)?, own.revision),
    ];
    if store.update_two_sessions(rows).await? { Ok(()) } else { Err(AppError::Conflict) }
}

/// Removes the seats and numbers that have been freed, because a merge keeps only one entry for each.
async fn drop_dead_claims(app: &AppState, player: &mut PlayerRecord) -> Result<(), AppError> {
    if let Some(memberships) = player.get(MATCHES) {
        player.set(MATCHES, &seats::still_held(app, memberships).await?)?;
    }
    if let Some(own) = player.get(CLASSES) {
        player.set(CLASSES, &classes::still_held(app, own).await?)?;
    }
    Ok(())
}

fn merge(into: &mut PlayerRecord, from: &PlayerRecord) -> serde_json::Result<()> {
    let now = Clock::now();
    // The game in hand is that of the browser that made the code, if it has one.
    if into.parts.iter().all(|(name, _)| name != GAME) {
        into.parts.retain(|(name, _)| ![TURN, PREVIOUS].contains(&name.as_str()));
        into.parts.extend(
            from.parts
                .iter()
                .filter(|(name, _)| [TURN, GAME, PREVIOUS].contains(&name.as_str()))
                .cloned(),
        );
    }
    merge_part(into, from, SCORE, Score::merge)?;
    merge_part(into, from, PROGRESS, Progress::merge)?;
    merge_part(into, from, CHALLENGE, |own: &mut Challenges, other| own.merge(other, now))?;
    merge_part(into, from, ROW_CHALLENGES, |all: &mut Vec<Challenges>, others| {
        for other in others {
            match all.iter_mut().find(|own| own.limit() == other.limit()) {
                Some(own) => own.merge(other, now),
                None => all.push(other),
            }
        }
    })?;
    merge_part(into, from, MATCHES, |own: &mut Vec<Membership>, mut others| {
        others.retain(|other| own.iter().all(|held| held.id != other.id));
        own.extend(others);
    })?;
    merge_part(into, from, CLASSES, |own: &mut Classes, mut other| {
        other.taught.retain(|class| !own.taught.contains(class));
        own.taught.extend(other.taught);
        own.attended.extend(other.attended);
    })
}

fn merge_part<T: Default + Serialize + DeserializeOwned>(
    into: &mut PlayerRecord,
    from: &PlayerRecord,
    name: &str,
    merge: impl FnOnce(&mut T, T),
) -> serde_json::Result<()> {
    let Some(other) = from.get(name) else { return Ok(()) };
    let mut own = into.get(name).unwrap_or_default();
    merge(&mut own, other);
    into.set(name, &own)
}
