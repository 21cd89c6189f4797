//! The things to print that go with a game.

use crate::{
    app::{Activity, ActivityKind},
    coach::puzzle::Grade,
    field::Field,
    game::{AnyBoard, Position, Rule, Rules},
    play::Setup,
    web::{
        context::Context,
        params::{Choice, Direction, board::rule_fields},
        urls::Link,
    },
};

/// A name, a note and a link.
pub type Material = (&'static str, &'static str, Link);

/// A shorter row shows no pattern.
const FEWEST_STICKS_IN_A_TABLE: u64 = 20;
const FEWEST_STICKS_IN_A_LIST: u64 = 7;

/// All that Teach offers besides a class. Each has its own default game.
pub fn all(ctx: &Context) -> Vec<Material> {
    let (t, to) = (ctx.t, |path| ctx.urls.to(path));
    vec![
        (t.teach_link(), t.teach_link_note(), to("/teach?share=link")),
        (t.plans_title(), t.teach_plans_note(), to("/plans")),
        (t.table_title(), t.teach_table_note(), to("/table")),
        (t.sheet_title(), t.teach_sheets_note(), to("/sheet")),
        (t.lost_heading(), t.teach_lost_note(), to("/lost")),
        queen(ctx),
    ]
}

pub fn for_activity(ctx: &Context, activity: &Activity) -> Vec<Material> {
    let board = match (activity.lessons(), activity.run_limit()) {
        // The first board of a lesson may be only a warm-up.
        ([lesson, ..], _) => lesson.exercises[1].start(),
        (_, limit @ Some(_)) if activity.kind == ActivityKind::Challenge => {
            AnyBoard::Nim(Position::of([1]), Rules::new(Rule::Normal, limit))
        }
        _ if activity.kind == ActivityKind::Challenge => Setup::default().board,
        _ => activity.setup.board.clone(),
    };
    for_board(ctx, &board)
}

pub fn for_board(ctx: &Context, board: &AnyBoard) -> Vec<Material> {
    let t = ctx.t;
    let (rows, rules) = match board {
        AnyBoard::Nim(rows, rules) => (rows, *rules),
        AnyBoard::Sum(sum) => return Vec::from_iter(sum.queen.map(|_| queen(ctx))),
    };
    let to = |path| ctx.urls.to(path).with_all(rule_fields(rules.counting_to(None)));
    let longest = rows.rows().iter().copied().chain(rules.goal()).max().unwrap_or_default();
    let sheet = to("/sheet")
        .with_some(Field::Goal, rules.goal())
        .with_some(Field::Grade, rows.lone_row().map(|_| Grade::Easy.name()));
    let sheet = (t.sheet_title(), t.teach_sheets_note(), sheet);
    if rows.lone_row().is_none() {
        let lost = to("/lost")
            .with(Field::MostRows, rows.rows().len().min(3))
            .with(Field::Sticks, longest.max(FEWEST_STICKS_IN_A_LIST));
        return vec![sheet, (t.lost_heading(), t.teach_lost_note(), lost)];
    }
    let table = to("/table")
        .with(Field::Sticks, rules.goal().unwrap_or(longest.max(FEWEST_STICKS_IN_A_TABLE)))
        .with_some(Field::Direction, rules.goal().map(|_| Direction::Up.name()));
    // If a move may take the whole row, every answer in the table is "win".
    let table = rules.greatest().map(|_| (t.table_title(), t.teach_table_note(), table));
    table.into_iter().chain([sheet]).collect()
}

fn queen(ctx: &Context) -> Material {
    (ctx.t.queen_table_title(), ctx.t.teach_table_note(), ctx.urls.queen_table())
}
