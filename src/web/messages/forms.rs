//! What forms call their fields and choices. A refusal must call them the same.

use std::fmt::Display;

use crate::{
    app::ActivityKind,
    coach::puzzle::Grade,
    field::Field,
    game::Rule,
    i18n::{Messages, escaped},
    play::{First, Hints, Opponent},
    solver::opponent::Level,
    web::params::Direction,
};

impl Messages {
    /// `text` as HTML, with the `code` in it marked, so that a browser which translates the page
    /// leaves it.
    pub fn with_code(&self, text: String, code: impl Display) -> String {
        let code = code.to_string();
        escaped(&text).replace(&code, &format!(r#"<span translate="no">{code}</span>"#))
    }

    pub fn label(&self, field: Field) -> &str {
        match field {
            Field::Rows => self.field_rows(),
            Field::Rule => self.field_rule(),
            Field::Limit => self.field_limit(),
            Field::Takes => self.field_takes(),
            Field::Direction => self.field_direction(),
            Field::Opponent => self.field_opponent(),
            Field::First => self.field_first(),
            Field::Hints => self.field_hints(),
            Field::Row => self.field_row(),
            Field::Take => self.field_take(),
            Field::MostRows => self.field_most_rows(),
            Field::Sticks => self.field_sticks(),
            Field::SheetNumber => self.field_sheet(),
            Field::Count => self.field_count(),
            Field::Grade => self.field_grade(),
            Field::Code => self.field_code(),
            Field::Number => self.field_seat(),
            Field::Activity => self.field_activity(),
            Field::Lesson => self.field_lesson(),
            Field::Name => self.field_name(),
            Field::Goal => self.field_goal(),
            Field::Pins => self.field_pins(),
            Field::Queen => self.field_queen(),
            Field::Pin => self.field_pin(),
            Field::To => self.field_to(),
            Field::Total => self.field_total(),
            Field::Turn => self.field_turn(),
            // No form shows the rest, so they are met only in an address.
            _ => field.name(),
        }
    }

    pub fn rule(&self, rule: Rule) -> &str {
        match rule {
            Rule::Normal => self.rule_normal(),
            Rule::Misere => self.rule_misere(),
        }
    }

    /// A name and a note.
    pub fn opponent(&self, opponent: Opponent) -> (&str, &str) {
        match opponent {
            Opponent::Computer(Level::Easy) => (self.level_easy(), self.level_easy_note()),
            Opponent::Computer(Level::Medium) => (self.level_medium(), self.level_medium_note()),
            Opponent::Computer(Level::Perfect) => (self.level_perfect(), self.level_perfect_note()),
            Opponent::Friend => (self.opponent_friend(), self.opponent_friend_note()),
            Opponent::Remote => (self.opponent_remote(), self.opponent_remote_note()),
        }
    }

    pub fn level(&self, level: Level) -> &str {
        self.opponent(Opponent::Computer(level)).0
    }

    /// A name, and a note for the teacher.
    pub fn activity(&self, activity: ActivityKind) -> (&str, &str) {
        match activity {
            ActivityKind::Game => (self.activity_game(), self.activity_game_note()),
            ActivityKind::Pairs => (self.activity_pairs(), self.activity_pairs_note()),
            ActivityKind::Lessons => (self.activity_lessons(), self.activity_lessons_note()),
            ActivityKind::Challenge => (self.activity_challenge(), self.activity_challenge_note()),
            ActivityKind::Together => (self.activity_together(), self.activity_together_note()),
        }
    }

    pub fn first(&self, first: First) -> &str {
        match first {
            First::You => self.first_you(),
            First::Computer => self.first_computer(),
        }
    }

    pub fn hints(&self, hints: Hints) -> &str {
        match hints {
            Hints::On => self.hints_on(),
            Hints::Off => self.hints_off(),
        }
    }

    pub fn direction(&self, direction: Direction) -> &str {
        match direction {
            Direction::Down => self.direction_down(),
            Direction::Up => self.direction_up(),
        }
    }

    pub fn grade(&self, grade: Grade) -> &str {
        match grade {
            Grade::Easy => self.grade_easy(),
            Grade::Medium => self.grade_medium(),
            Grade::Hard => self.grade_hard(),
        }
    }
}
