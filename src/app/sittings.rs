//! Keeps count of what each sitting does, so that `classes/moving.rs` can move it.

use super::{
    error::Error,
    records::{Hold, HoldKind, Number, SittingResults, Sittings, new_sitting},
    transaction::Transaction,
};

pub async fn load(tx: &mut Transaction, number: &Number) -> Result<Sittings, Error> {
    Ok(tx.get(Sittings::key(number.id)).await?.unwrap_or_else(|| Sittings::of(number)))
}

/// This browser has typed the number.
pub async fn begin(tx: &mut Transaction, number: &mut Number) -> Result<(), Error> {
    let sittings = load(tx, number).await?;
    tx.put(Sittings::key(number.id), &sittings);
    let (browser, last_used) = (tx.browser, tx.now.unix_time());
    number.add_hold(Hold {
        browser,
        kind: HoldKind::Typed,
        last_used,
        sitting: new_sitting(tx.now),
    });
    Ok(())
}

/// Notes that this `sitting` has added to the number's totals. A number that has had no sitting
/// needs no count.
pub async fn add(
    tx: &mut Transaction,
    number: &Number,
    sitting: u64,
    gains: &SittingResults,
) -> Result<(), Error> {
    if let Some(mut sittings) = tx.get::<Sittings>(Sittings::key(number.id)).await? {
        sittings.add(sitting, gains);
        tx.put(Sittings::key(number.id), &sittings);
    }
    Ok(())
}
