//! Tells a teacher what a class and its pupils are doing, and how well.

use crate::{
    app::{
        Activity, ActivityKind, Class, Difficulty, Mistake, Results, Rival, SittingResults,
        Understanding,
        classes::{Concern, Doing, QUIET_MINUTES, Roster, RosterLine},
        sitting_began_at,
    },
    coach::{
        chances::{Question, Reply},
        curriculum::{Lesson, TRACKS, Track, lessons_named},
    },
    game::{Rules, Side},
    i18n::Messages,
    play::Tally,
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
        match (lessons, lessons[0].track()) {
            ([only], _) => self.lesson(only).title,
            (_, Track::SeveralRows) => self.track_several_rows(),
            (_, Track::OneRow) => self.track_one_row(),
            (_, Track::EveryGame) => self.track_every_game(),
        }
    }

    /// Whom to go to and why, and for whom it is too early to say.
    pub fn attention(&self, roster: &Roster) -> String {
        let about = |numbers: Vec<u8>, sentence: &dyn Fn(usize, String) -> String| {
            (!numbers.is_empty()).then(|| sentence(numbers.len(), self.all_of(&numbers)))
        };
        let with = |concern| roster.numbers(|line| line.concern() == Some(concern));
        let reasons = [
            (Difficulty::SameBoard, self.stuck_same_board()),
            (Difficulty::Misses, self.stuck_misses()),
            (Difficulty::Hints, self.stuck_hints()),
        ];
        let stuck = reasons.map(|(difficulty, reason)| {
            about(with(Concern::Stuck(difficulty)), &|count, numbers| {
                format!("{} {reason}", self.roster_stuck(count, numbers))
            })
        });
        let others = [
            about(roster.numbers(|line| line.is_damaged), &|count, numbers| {
                self.roster_damaged(count, numbers)
            }),
            about(with(Concern::NotStarted), &|count, numbers| {
                self.roster_not_started(count, numbers)
            }),
            about(with(Concern::Quiet), &|count, numbers| {
                self.roster_quiet(count, numbers, QUIET_MINUTES)
            }),
            about(roster.numbers(RosterLine::is_too_early), &|count, numbers| {
                self.roster_too_early(count, numbers)
            }),
        ];
        let sentences = Vec::from_iter(stuck.into_iter().chain(others).flatten());
        let has_results = roster.lines.iter().any(|line| line.results.is_some());
        if sentences.is_empty() && has_results {
            self.roster_stuck(0_usize, "")
        } else {
            sentences.join(" ")
        }
    }

    /// Its lesson, the question, what the pupil said, and a right answer.
    pub fn mistake(&self, Mistake { board, question, lesson, replies }: &Mistake) -> String {
        let reply = |reply| match reply {
            Reply::Move(mv) => self.move_offered(board, mv),
            Reply::Starter(Side::First) => self.choose_you().into(),
            Reply::Starter(Side::Second) => self.choose_computer().into(),
            Reply::Value(value) => value.to_string(),
            Reply::Hint => self.mistake_hint().into(),
        };
        let asked = match question {
            Question::Move => self.mistake_which_move(),
            Question::WhoStarts => self.lesson_who_starts(),
            Question::Value => self.value_question(),
        };
        let said = Vec::from_iter(replies.iter().rev().map(|&it| reply(it)));
        let parts = [
            lesson.map(|lesson| self.doing_lesson(self.lesson(lesson).title) + " ·"),
            Some(self.board_in_words(board)),
            (board.rules() != Rules::NORMAL).then(|| self.rules_of(board) + "."),
            Some(asked.into()),
            (!said.is_empty()).then(|| self.mistake_said(said.join(" / "))),
            board.right_reply(*question).map(|right| self.mistake_right(reply(right))),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }

    pub fn understanding(&self, understanding: Understanding) -> &str {
        match understanding {
            Understanding::Idle => self.state_idle(),
            Understanding::Working => self.state_working(),
            Understanding::Stuck => self.state_stuck(),
            Understanding::Secure => self.state_secure(),
        }
    }

    /// For a number with no work in an assignment, which `is_unused` if no other has any either.
    pub fn absence(&self, is_unused: bool) -> &str {
        if is_unused { self.state_unused() } else { self.state_absent() }
    }

    pub fn doing(&self, doing: Doing) -> String {
        match doing {
            Doing::NotHere => self.doing_away().into(),
            Doing::NotStarted => self.doing_not_started().into(),
            Doing::SomethingElse => self.doing_else().into(),
            Doing::Quiet => self.doing_quiet(QUIET_MINUTES),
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

    /// When it began, and what it did.
    pub fn sitting(&self, id: u64, gains: &SittingResults, now: Timestamp) -> String {
        let Tally { wins, losses } = gains.tally;
        let boards = TRACKS
            .into_iter()
            .flatten()
            .map(|it| it.exercises.len() - gains.lessons.remaining(it).len());
        let began = self.ago(sitting_began_at(id), now);
        let puzzles = gains.puzzles_answered();
        let sentences = [
            Some(self.sitting_summary(began, wins, losses, boards.sum::<usize>())),
            (puzzles > 0).then(|| self.sitting_puzzles(puzzles)),
            gains.boards_won_in_runs().map(|boards| self.sitting_challenge(boards)),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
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
