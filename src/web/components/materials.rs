//! The things to print that go with a game.

use crate::{
    coach::puzzle::Grade,
    field::Field,
    play::Setup,
    web::{
        context::Context,
        params::{Choice, Direction, board::rule_fields},
        urls::Link,
    },
};

/// A name, a note and a link for each. Unless `setup` is of Nim, each opens with its own default game.
pub fn materials(ctx: &Context, setup: Option<&Setup>) -> [(&'static str, &'static str, Link); 5] {
    let t = ctx.t;
    let [mut table, mut sheet, mut lost] =
        ["/table", "/sheet", "/lost"].map(|path| ctx.urls.to(path));
    if let Some((rows, rules)) = setup.and_then(|setup| setup.board.nim()) {
        let longest = rows.rows().iter().copied().chain(rules.goal()).max().unwrap_or_default();
        let with_rules = |link: Link| link.with_all(rule_fields(rules.counting_to(None)));
        let counting = rules.goal().map(|_| Direction::Up.name());
        table = with_rules(table)
            .with(Field::Sticks, longest)
            .with_some(Field::Direction, counting)
            // An empty limit is no limit, where a missing one would be the table's own default.
            .with_some(Field::Limit, rules.greatest().is_none().then_some(""));
        sheet = with_rules(sheet)
            .with_some(Field::Goal, rules.goal())
            .with_some(Field::Grade, rows.lone_row().map(|_| Grade::Easy.name()));
        lost = with_rules(lost)
            .with(Field::MostRows, rows.rows().len().min(3))
            .with(Field::Sticks, longest)
            .with_some(Field::Direction, counting);
    }
    [
        (t.table_title(), t.teach_table_note(), table),
        (t.sheet_title(), t.teach_sheets_note(), sheet),
        (t.lost_heading(), t.teach_lost_note(), lost),
        (t.queen_table_title(), t.teach_table_note(), ctx.urls.queen_table()),
        (t.plans_title(), t.teach_plans_note(), ctx.urls.to("/plans")),
    ]
}
