//! Gathers each class's teachers, and each number's work and browsers, as the players go by.

use std::collections::HashMap;

use super::old;
use crate::{
    app::records::{
        Activity, BrowserId, Class, Hold, HoldKind, LatestAction, Number, NumberId, OwnPlayer,
        Pair, SETTLED, SessionData, Sitting, Teacher, Wait, Work,
    },
    coach::challenge::{Challenges, RunId},
    play::{ClassCode, ClassId, Match, Player, Score, Tally},
    solver::opponent::Level,
    store::Key,
    timestamp::Timestamp,
};

#[derive(Default)]
pub struct Classes {
    /// By their keys.
    pub classes: HashMap<Key, Gathered>,
    /// The matches that classes made, by their keys.
    pub matches: HashMap<Key, Match>,
}

pub struct Gathered {
    old: old::Class,
    pub seats: Vec<old::ClassSeat>,
    /// A class did not store its own code. Its teachers and pupils did.
    code: Option<ClassCode>,
    teachers: Vec<Teacher>,
    ordinal: u64,
    /// The numbers whose holders have been found.
    numbers: HashMap<u8, Number>,
}

impl Gathered {
    pub fn new(old: old::Class) -> Self {
        Self {
            old,
            seats: Vec::new(),
            code: None,
            teachers: Vec::new(),
            ordinal: 1,
            numbers: HashMap::new(),
        }
    }
}

impl Classes {
    /// Notes what the player teaches, and copies their work as a pupil to their numbers.
    /// Returns the session data that all their browsers share.
    pub fn add_player(
        &mut self,
        own: &mut OwnPlayer,
        old: old::Classes,
        now: Timestamp,
    ) -> SessionData {
        for reference in old.taught {
            if let Some(class) = find(&mut self.classes, reference) {
                class.teachers.extend(teachers_of(own));
                class.ordinal = own.classes.len() as u64 + 1;
                own.classes.push(ClassId(reference.code));
            }
        }
        let mut session = SessionData::default();
        for (index, enrolment) in old.attended.iter().enumerate() {
            let Some(class) = find(&mut self.classes, enrolment.class) else { continue };
            let id =
                NumberId { class: ClassId(enrolment.class.code), number: enrolment.pupil.number };
            let is_last = index + 1 == old.attended.len();
            session.use_number(id);
            session.in_use = None;

            let seat = class.seats.iter().find(|seat| seat.number == id.number);
            let holder =
                seat.and_then(|seat| seat.holder).filter(|it| it.token == enrolment.pupil.token);
            let Some((seat, holder)) = seat.zip(holder) else { continue };
            let mut number = number(id, &class.old, seat, &self.matches);
            add_holds(&mut number, own, Key(holder.session), now);
            add_work(&mut number, &class.old, enrolment, &own.player, is_last, now);
            move_paired_seats(&mut own.player, &mut number, &self.matches);
            class.numbers.insert(id.number, number);
            // A teacher who once joined a class must still open their own.
            session.in_use = (is_last && own.classes.is_empty()).then_some(id);
        }
        session
    }

    pub fn number(&mut self, id: NumberId) -> Option<&mut Number> {
        self.classes.get_mut(&Key::of(id.class))?.numbers.get_mut(&id.number)
    }

    /// Each class, with its numbers and their work.
    pub fn finish(
        mut self,
        now: Timestamp,
    ) -> impl Iterator<Item = (Class, Vec<Number>, Vec<Work>)> {
        self.find_lost_codes();
        self.classes.into_values().filter_map(move |mut gathered| {
            let (class, old) = (ClassId(gathered.code?), &gathered.old);
            let number = |seat: &old::ClassSeat| {
                let id = NumberId { class, number: seat.number };
                gathered
                    .numbers
                    .remove(&seat.number)
                    .unwrap_or_else(|| number(id, old, seat, &self.matches))
            };
            let pair = |pair: &old::Pair| Pair {
                match_id: old.match_id(pair),
                host: pair.host.number,
                guest: pair.guest.map(|guest| guest.number),
                wait: pair.guest.is_none().then(|| Wait::begin(false, now)),
            };
            let activity = Activity::new(old.activity, old.setup().unwrap_or_default());
            let class = Class {
                ordinal: gathered.ordinal,
                is_closed: old.is_closed,
                round: old.round,
                pairs: old.pairs.iter().map(pair).collect(),
                ..Class::new(class, activity, gathered.teachers, now)
            };
            let mut numbers = Vec::from_iter(gathered.seats.iter().map(number));
            let works =
                numbers.iter_mut().filter_map(|number| first_work(number, &class, now)).collect();
            Some((class, numbers, works))
        })
    }

    /// A class that no player refers to can still be opened with `nimsum class-key`. There are only
    /// eight million codes, so its own is found by trying them.
    fn find_lost_codes(&mut self) {
        let mut lost = self.classes.values().filter(|class| class.code.is_none()).count();
        for code in ClassCode::all() {
            if lost == 0 {
                break;
            }
            if let Some(class) = self.classes.get_mut(&Key::of(code)) {
                lost -= usize::from(class.code.replace(code).is_none());
            }
        }
    }
}

/// `None` if the class has gone, even if a later one has its code.
fn find(classes: &mut HashMap<Key, Gathered>, reference: old::ClassRef) -> Option<&mut Gathered> {
    let class = classes.get_mut(&Key::of(reference.code)).filter(|it| it.old.id == reference.id)?;
    class.code = Some(reference.code);
    Some(class)
}

/// The number, with all that its class had stored for it.
fn number(
    id: NumberId,
    class: &old::Class,
    seat: &old::ClassSeat,
    matches: &HashMap<Key, Match>,
) -> Number {
    let mut number = Number { is_used: !seat.is_cleared, round: class.round, ..Number::unused(id) };
    add_results(&mut number, class, &seat.results);
    for followed in &seat.matches {
        let latest = matches
            .get(&Key::of(followed.id))
            .map_or(Tally::default(), |it| it.tally(followed.role));
        number.tally.add(followed.tally);
        number.tally.add(latest.since(followed.tally));
    }
    number
}

/// A class counted wins without their level, so they are put down to the class's own.
fn add_results(number: &mut Number, class: &old::Class, results: &old::Results) {
    let opponent = class.setup().unwrap_or_default().opponent;
    number.player.score.merge(Score::only(opponent.level().unwrap_or(Level::Easy), results.tally));
    number.player.progress.merge(results.progress.clone());
    number.tally.add(results.tally);
    number.earlier_best_run = number.earlier_best_run.max(results.best_run);
}

/// The number was typed in one browser. Any that are linked to that one count as the pupil's own.
fn add_holds(number: &mut Number, own: &OwnPlayer, typed_in: BrowserId, now: Timestamp) {
    let typed_in = own.browser(typed_in).or(own.browsers.first()).map(|browser| browser.id);
    for browser in &own.browsers {
        let kind = if Some(browser.id) == typed_in { HoldKind::Typed } else { HoldKind::Linked };
        number.holds.push(Hold {
            browser: browser.id,
            kind,
            last_used: now.unix_time(),
            sitting: SETTLED,
        });
    }
}

/// Copies what the browser's player did under this number. The rest may be an earlier pupil's.
/// `is_last` says that this is the class that results were being counted for.
fn add_work(
    number: &mut Number,
    class: &old::Class,
    enrolment: &old::Enrolment,
    own: &Player,
    is_last: bool,
    now: Timestamp,
) {
    add_results(number, class, &enrolment.results);
    let limit = Activity::new(class.activity, class.setup().unwrap_or_default()).run_limit();
    number.round = enrolment.round;
    number.run = enrolment.runs.last().map(|&seed| (RunId { seed, limit }, 1));
    let player = &mut number.player;
    if own.score.total() == player.score.total() {
        player.score = own.score;
    }
    let has_finished_a_game = enrolment.results.tally != Tally::default();
    if is_last && enrolment.owns_game && (has_finished_a_game || !own.current.game().is_over()) {
        (player.turn, player.current) = (own.turn, own.current.clone());
        player.previous = own.previous.clone().filter(|_| has_finished_a_game);
    }
    for all in &own.challenges {
        let mut challenges = Challenges::new(all.limit());
        for run in enrolment.runs.iter().map(|&seed| all.run(seed)).filter(|run| run.side.is_some())
        {
            challenges.keep(&run, now);
        }
        player.set_challenges(challenges);
    }
    // A pupil who is in the middle of the class's game carries on with it, in its first assignment.
    if player.current.setup().is_assigned
        && !player.current.game().is_over()
        && enrolment.round == class.round
    {
        player.current.assignment = Some(1);
    }
}

/// For a pupil who is in the middle of the class's game, or has begun its lessons. Release 3 kept
/// no mistakes, so none of those lessons is counted as done without one.
fn first_work(number: &mut Number, class: &Class, now: Timestamp) -> Option<Work> {
    let (set, progress, id) =
        (class.activity().lessons(), &number.player.progress, class.assignment.id);
    let is_against_computer = number.player.current.assignment.is_some();
    let mut sitting = Sitting::default();
    for lesson in set {
        for step in (1..=lesson.exercises.len()).filter(|&step| progress.has_won(lesson, step)) {
            sitting.won.win_exercise(lesson, step);
            sitting.totals.lessons_with_mistakes.insert(lesson.name.into());
        }
    }
    (is_against_computer || !sitting.won.is_empty()).then(|| {
        number.assignments.push_back(id);
        number.latest =
            LatestAction { assignment: Some(id), at: now.unix_time(), is_against_computer };
        Work { sittings: vec![sitting], ..Work::new(number.id, id) }
    })
}

fn move_paired_seats(own: &mut Player, number: &mut Number, matches: &HashMap<Key, Match>) {
    let id = number.id;
    let moved = own.seats.extract_if(.., |seat| {
        matches.get(&Key::of(seat.match_id)).is_some_and(|state| {
            let place = state.pairing.zip(state.role_of(seat.token));
            place.is_some_and(|(it, role)| {
                it.class == id.class && it.number(role) == Some(id.number)
            })
        })
    });
    number.player.seats.extend(moved);
}

/// Every browser of a player could run that player's classes.
pub fn teachers_of(own: &OwnPlayer) -> impl Iterator<Item = Teacher> {
    own.browsers.iter().map(|browser| Teacher { browser: browser.id, last_used: browser.last_used })
}
