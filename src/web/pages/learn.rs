//! The three tracks of lessons, and where to go on in each.

use askama::Template;
use askama_web::WebTemplate;

use crate::{
    app::{Browser, players},
    coach::{
        challenge::{Challenges, PASS_MARK},
        curriculum::{EVERY_GAME, Lesson, ONE_ROW, SEVERAL_ROWS, TRACKS, Track},
    },
    field::Field,
    play::Player,
    web::{
        context::Context,
        error::AppError,
        middleware::session::SendCookie,
        urls::{LabelledLink, Link},
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "learn.html")]
pub struct LearnTemplate {
    ctx: Context,
    /// Youngest first.
    tracks: [TrackCard; 3],
    /// The id of the track to go on with.
    main: &'static str,
}

struct TrackCard {
    id: &'static str,
    name: &'static str,
    age: &'static str,
    lead: &'static str,
    /// The first lesson that is not done, or else what follows the track.
    next: LabelledLink,
    lessons: Vec<Entry>,
    finals: Vec<Entry>,
}

struct Entry {
    title: &'static str,
    link: Link,
    standing: String,
    is_done: bool,
}

pub async fn show(ctx: Context, browser: Browser) -> Result<(SendCookie, LearnTemplate), AppError> {
    let player = players::current(&browser).await?;
    let is_begun = |track: &&[Lesson]| player.progress.has_begun(track);
    let is_unfinished = |track: &&'static [Lesson]| player.progress.next_unwon(track, 0).is_some();
    let main = TRACKS.into_iter().find(|track| is_begun(track) && is_unfinished(track));
    let page = LearnTemplate {
        tracks: [ONE_ROW, SEVERAL_ROWS, EVERY_GAME]
            .map(|track| TrackCard::new(&ctx, &player, track)),
        main: main.or_else(|| TRACKS.into_iter().find(is_begun)).unwrap_or(SEVERAL_ROWS)[0]
            .track()
            .id(),
        ctx: ctx.with_visitor(browser.visitor()),
    };
    Ok((SendCookie::No, page))
}

impl TrackCard {
    fn new(ctx: &Context, player: &Player, lessons: &'static [Lesson]) -> Self {
        let (t, progress, track) = (ctx.t, &player.progress, lessons[0].track());
        let entry = |lesson: &'static Lesson| {
            let (all, left) = (lesson.exercises.len(), progress.remaining(lesson).len());
            let (title, standing) = (t.lesson(lesson).title, t.lesson_standing(all - left, all));
            Entry { title, link: ctx.urls.lesson(lesson), standing, is_done: left == 0 }
        };
        let (age, lead) = match track {
            Track::SeveralRows => (t.plan_eleven_age(), t.learn_lead()),
            Track::OneRow => (t.plan_eight_age(), t.school_lead()),
            Track::EveryGame => (t.plan_fourteen_age(), t.every_game_lead()),
        };
        let finals = finals(ctx, player, track);
        let next = match progress.next_unwon(lessons, 0) {
            Some(lesson) if progress.has_begun(lessons) => {
                (t.learn_carry_on(t.lesson(lesson).title), ctx.urls.lesson(lesson))
            }
            Some(lesson) if track == Track::SeveralRows => {
                (t.learn_start().into(), ctx.urls.lesson(lesson))
            }
            Some(lesson) => (t.learn_start_with(t.lesson(lesson).title), ctx.urls.lesson(lesson)),
            None => (finals[0].title.into(), finals[0].link.clone()),
        };
        let (id, name) = (track.id(), t.lessons_name(lessons));
        Self { id, name, age, lead, next, lessons: lessons.iter().map(entry).collect(), finals }
    }

    fn done(&self) -> usize {
        self.lessons.iter().filter(|entry| entry.is_done).count()
    }
}

/// What a track ends in.
fn finals(ctx: &Context, player: &Player, track: Track) -> Vec<Entry> {
    let t = ctx.t;
    let entry = |(title, link), is_done, best| Entry {
        title,
        link,
        is_done,
        standing: match best {
            _ if is_done => t.challenge_passed().into(),
            0 => String::new(),
            _ => t.learn_final_best(best, PASS_MARK),
        },
    };
    let challenge = |name, runs: Challenges| entry(name, runs.has_passed(), runs.best());
    match track {
        Track::SeveralRows => vec![challenge(after_track(ctx, track), player.challenges(None))],
        Track::OneRow => {
            let on_one_row = player.challenges.iter().filter(|it| it.limit().is_some());
            let best = on_one_row.max_by_key(|it| (it.has_passed(), it.best())).cloned();
            vec![
                entry(after_track(ctx, track), player.progress.has_won_one_row_final, 0),
                challenge(
                    (t.challenge_one_row(), ctx.urls.to("/challenge?limit=3")),
                    best.unwrap_or_default(),
                ),
            ]
        }
        Track::EveryGame => vec![entry(after_track(ctx, track), false, 0)],
    }
}

/// Where a track's last lesson leads, with its label.
pub fn after_track(ctx: &Context, track: Track) -> (&'static str, Link) {
    match track {
        Track::SeveralRows => (ctx.t.learn_final(), ctx.urls.to("/challenge")),
        Track::OneRow => (
            ctx.t.school_final(),
            ctx.urls.to("/start?rows=random&limit=4&count=up&opponent=perfect"),
        ),
        Track::EveryGame => (ctx.t.every_game_play(), ctx.urls.to("/new")),
    }
}
