//! A commit holds only if all that was read for it is still so.

use super::{Database, Site, refusal};
use crate::{
    app::SessionData,
    problem::Problem,
    store::{Capacity, Key},
};

#[tokio::test]
async fn a_transaction_that_fails_stores_nothing() {
    let site = Site::new().await;
    let browser = site.browser();
    let failed = browser.transact(async |tx| {
        tx.put(Key::of(1_u8), &SessionData::default());
        Err::<(), _>(Problem::NoGame.into())
    });
    assert_eq!(refusal(failed.await), Problem::NoGame);
    assert_eq!(site.app.read::<SessionData>(vec![Key::of(1_u8)]).await.unwrap(), []);
}

/// Two transactions each make a row, but only if the other's is not there.
async fn a_row_that_was_absent_must_still_be(database: Database) {
    let site = Site::on(database, Capacity::DEFAULT).await;
    let make_unless = async |own: Key, other: Key| {
        let browser = site.browser();
        let made = browser.transact(async move |tx| {
            let is_first = tx.get::<SessionData>(other).await?.is_none();
            if is_first {
                tx.put(own, &SessionData::default());
            }
            Ok(is_first)
        });
        made.await.unwrap()
    };
    for round in 0..50_u8 {
        let [one, other] = ["one", "other"].map(|name| Key::of(round).child(name));
        let made = tokio::join!(make_unless(one, other), make_unless(other, one));
        assert_ne!(made.0, made.1, "round {round}");
    }
}

#[tokio::test]
async fn a_row_that_was_absent_must_still_be_in_sqlite() {
    a_row_that_was_absent_must_still_be(Database::sqlite()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_row_that_was_absent_must_still_be_in_postgres() {
    a_row_that_was_absent_must_still_be(Database::postgres()).await;
}
