//! Choosing a class's code, and replacing it.

use super::access::{as_teacher, class_by_code};
use crate::{
    app::{browser::Browser, error::Error, records::LaterCode},
    play::ClassCode,
    store::{Key, Kind},
};

/// How many codes are tried before the site counts as full.
const ATTEMPTS: usize = 20;
/// How many of a class's later codes are kept. Each still works for its own pupils, as its first
/// always does.
const MOST_LATER_CODES: usize = 5;

/// The codes to try, which follow from `seed`.
pub fn candidates(seed: Key) -> Vec<ClassCode> {
    let codes =
        (0_u32..).map(|index| ClassCode::from_random(seed.child(index.to_le_bytes()).to_id()));
    codes.filter(|code| code.is_inoffensive()).take(ATTEMPTS).collect()
}

/// Gives the class a new code in place of `code`, and returns it. Its pupils stay in it.
pub async fn replace_code(browser: &Browser, code: ClassCode) -> Result<ClassCode, Error> {
    browser
        .transact(async move |tx| {
            let (_, mut class) = as_teacher(tx, code).await?;
            // The second half of a double click.
            if class.code() != code {
                return Ok(class.code());
            }
            for new in candidates(Key(rand::random())) {
                if class_by_code(tx, new).await?.is_some() {
                    continue;
                }
                class.later_codes.push(new);
                if class.later_codes.len() > MOST_LATER_CODES {
                    tx.delete(Kind::ClassPart, LaterCode::key(class.later_codes.remove(0))).await?;
                }
                class.version += 1;
                tx.put(LaterCode::key(new), &LaterCode { class: class.id });
                tx.put(class.key(), &class);
                return Ok(new);
            }
            Err(Error::Full(Kind::Class))
        })
        .await
}
