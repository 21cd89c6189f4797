//! Tells a teacher what a class and its pupils are doing, and how well.

use crate::{
    app::{
        Activity, ActivityKind, Class, Results, Rival,
        classes::{Doing, Roster},
    },
    coach::{
        chances::Understanding,
        curriculum::{Lesson, TRACKS, lessons_named},
    },
    i18n::Messages,
    timestamp::Timestamp,
};

impl Messages {
    /// What its teacher calls it.
    pub fn class_label(&self, class: &Class) -> String {
        if class.name.is_empty() { self.class_unnamed(class.ordinal) } else { class.name.clone() }
    }

    /// The activity, with its lessons or its board.
    pub fn activity_name(&self, activity: &Activity) -> String {
        let (name, setup) = (self.activity(activity.kind).0, &activity.setup);
        let detail = match activity.kind {
            ActivityKind::Lessons => self.lessons_name(activity.lessons()).into(),
            ActivityKind::Challenge => return name.into(),
            _ if setup.is_random => self.preset_random().into(),
            _ if let Some(goal) = setup.board.rules().goal() => self.count_to(goal),
            _ if let Some(sticks) = setup.board.lone_row() => self.class_sticks(sticks),
            _ => self.board_in_brief(&setup.board),
        };
        format!("{name} · {detail}")
    }

    /// For one lesson, or a whole track.
    pub fn lessons_name(&self, lessons: &[Lesson]) -> &str {
        let names = [self.track_several_rows(), self.track_one_row(), self.track_every_game()];
        let is_it = |track: &&[Lesson]| lessons.len() > 1 && track[0].name == lessons[0].name;
        TRACKS
            .iter()
            .position(is_it)
            .map_or_else(|| self.lesson(&lessons[0]).title, |index| names[index])
    }

    /// Whom to help. `None` until there is anything to judge by.
    pub fn who_is_stuck(&self, roster: &Roster) -> Option<String> {
        let stuck = roster.stuck();
        let has_results =
            roster.lines.iter().any(|line| line.understanding() != Understanding::Idle);
        has_results.then(|| self.roster_stuck(stuck.len(), self.all_of(&stuck)))
    }

    pub fn understanding(&self, understanding: Understanding) -> &str {
        match understanding {
            Understanding::Idle => self.state_idle(),
            Understanding::Working => self.state_working(),
            Understanding::Stuck => self.state_stuck(),
            Understanding::Secure => self.state_secure(),
        }
    }

    pub fn doing(&self, doing: Doing) -> String {
        match doing {
            Doing::NotHere => self.doing_away().into(),
            Doing::NotStarted => self.doing_not_started().into(),
            Doing::SomethingElse => self.doing_else().into(),
            Doing::Quiet { minutes } => self.doing_quiet(minutes),
            Doing::Computer => self.doing_computer().into(),
            Doing::Waiting => self.doing_waiting().into(),
            Doing::NoPartner => self.doing_no_partner().into(),
            Doing::Partner { number, is_over, .. } => {
                self.doing_partner(u64::from(number), is_over)
            }
            Doing::Lesson(name) => {
                self.doing_lesson(lessons_named(name).map_or(name, |it| self.lessons_name(it)))
            }
            Doing::Challenge(board) => self.challenge_place(board),
            Doing::Voting { has_voted } => self.doing_voting(has_voted),
            Doing::Finished => self.doing_finished().into(),
        }
    }

    /// What a pupil has to show for an activity, beside their chances.
    pub fn outcome(&self, activity: ActivityKind, results: Results) -> String {
        match activity {
            ActivityKind::Game | ActivityKind::Pairs => {
                self.outcome_games(results.tally.wins, results.tally.losses)
            }
            ActivityKind::Lessons => {
                self.outcome_lessons(results.lessons, results.flawless_lessons)
            }
            ActivityKind::Challenge => self.outcome_run(results.best_run),
            ActivityKind::Together => String::new(),
        }
    }

    pub fn rival(&self, rival: Rival) -> String {
        match rival {
            Rival::Computer => self.rival_computer().into(),
            Rival::Own => self.rival_own().into(),
            Rival::Challenge => self.activity_challenge().into(),
            Rival::Number(number) => self.rival_number(u64::from(number)),
        }
    }

    /// To the nearest minute, hour or day, so that it needs no time zone.
    pub fn ago(&self, unix_time: u64, now: Timestamp) -> String {
        let minutes = now.unix_time().saturating_sub(unix_time) / 60;
        match minutes {
            ..90 => self.ago_minutes(minutes),
            90..1200 => self.ago_hours((minutes + 30) / 60),
            _ => self.ago_days((minutes + 720) / 1440),
        }
    }
}
