//! Making, finding and deleting classes.

use super::enrolments::make_room;
use crate::{
    coach::day::Clock,
    play::{Activity, Class, ClassCode, ClassRef, Classes, Opponent, Setup},
    store::{self, Kind},
    web::{
        context::Context,
        error::AppError,
        fair_share::Resource,
        params::{
            FromParams, RawParams,
            setup::{setup_fields, typed_rows},
        },
        session::PlayerSession,
        shared::{self, Shared, SharedRecord},
        state::AppState,
        token::{self, digest},
    },
};

/// How many codes are tried before the site counts as full.
const CODE_ATTEMPTS: usize = 20;

pub type ClassRecord = SharedRecord<Class>;

impl Shared for Class {
    type Id = ClassCode;
    const KIND: Kind = Kind::Class;
}

impl ClassRecord {
    pub fn reference(&self) -> ClassRef {
        ClassRef { code: self.id, id: self.state.id }
    }
}

pub fn write_setup(setup: &Setup) -> String {
    let fields =
        setup_fields(typed_rows(setup), setup).map(|(field, value)| format!("{field}={value}"));
    fields.collect::<Vec<_>>().join("&")
}

/// The class's game. Random rows are new each time, and a pupil with no partner plays the computer.
pub fn setup_of(class: &Class) -> Setup {
    let setup = Setup::parse(&RawParams::from_stored(&class.setup)).unwrap_or_default();
    let opponent =
        if setup.opponent.level().is_some() { setup.opponent } else { Opponent::default() };
    Setup { opponent, is_assigned: true, ..setup }
}

/// Makes a class with this player as its teacher. Both halves of a double click make the same one.
pub async fn create(
    ctx: &Context,
    session: &mut PlayerSession,
    activity: Activity,
    setup: &Setup,
) -> Result<ClassCode, AppError> {
    let store = &ctx.app.store;
    let mut classes = make_room(&ctx.app, session.classes().await?).await?;
    ctx.take_share(Resource::Classes, store::deadline()).await?;
    let secret = format!("{} {activity:?} {}", token::secret(ctx.params()), write_setup(setup));
    let class = Class::new(
        digest("class", &secret) as u64,
        activity,
        write_setup(setup),
        Clock::now().date_number(),
    );
    for attempt in 0..CODE_ATTEMPTS {
        let code = ClassCode::from_random(digest("code", format!("{attempt} {secret}")));
        shared::create(store, code, &class).await?;
        if shared::load::<Class>(store, code).await?.is_some_and(|found| found.state.id == class.id)
        {
            classes.taught.retain(|taught| taught.code != code);
            classes.taught.push(ClassRef { code, id: class.id });
            session.set_classes(&classes).await?;
            return Ok(code);
        }
    }
    Err(AppError::ClassesFull)
}

/// The class whose code is in the request's path. Only a stranger's wrong code counts as a guess.
pub async fn find(ctx: &Context, own: &Classes) -> Result<ClassRecord, AppError> {
    let code = ClassCode::read(&ctx.path_segment(2)).ok_or(AppError::NoSuchClass)?;
    let is_stranger = own.all().all(|class| class.code != code);
    if is_stranger {
        ctx.app.rate_limit.check_may_guess(ctx.client())?;
    }
    let record = shared::load(&ctx.app.store, code).await?;
    if record.is_none() && is_stranger {
        ctx.app.rate_limit.count_wrong_code(ctx.client());
    }
    record.ok_or(AppError::NoSuchClass)
}

pub async fn delete(app: &AppState, code: ClassCode) -> Result<(), AppError> {
    Ok(app.store.delete_shared(Kind::Class, store::key(code.into())).await?)
}
