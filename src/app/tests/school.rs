//! A class, with the steps that its teacher and its pupils take.

use super::{Site, rows};
use crate::{
    app::{
        Activity, ActivityKind, Browser, Class, Error,
        classes::{
            self, ActivityChoice, ClassRows, Destination, RosterLine, StartOptions, TeacherAction,
        },
    },
    play::{ClassCode, MatchId},
};

pub struct School {
    pub site: Site,
    pub teacher: Browser,
    pub code: ClassCode,
}

/// On one row of five, where only taking all five wins.
pub fn activity(kind: ActivityKind) -> ActivityChoice {
    ActivityChoice::Own(Activity::new(kind, rows(&[5])))
}

impl School {
    pub async fn new(kind: ActivityKind) -> Self {
        Self::doing(activity(kind)).await
    }

    pub async fn doing(choice: ActivityChoice) -> Self {
        let site = Site::new().await;
        let teacher = site.browser();
        let code = classes::create(&teacher, &choice, "", "").await.unwrap();
        Self { site, teacher, code }
    }

    pub async fn join(&self, number: u8) -> Result<Browser, Error> {
        let browser = self.site.browser();
        classes::join(&browser, self.code, number).await.map(|()| browser)
    }

    pub async fn start(&self, pupil: &Browser) -> Destination {
        let options = StartOptions { wants_computer: false, leaving: None };
        classes::start_task(pupil, self.code, options).await.unwrap()
    }

    pub async fn ask_for_a_partner(&self, pupil: &Browser) -> MatchId {
        let Destination::Match { id, .. } = self.start(pupil).await else { panic!("not in pairs") };
        id
    }

    pub async fn order(&self, action: TeacherAction) {
        classes::act(&self.teacher, self.code, &action).await.unwrap();
    }

    pub async fn class(&self) -> Class {
        classes::find_taught(&self.teacher, self.code).await.unwrap()
    }

    pub async fn line(&self, number: u8) -> RosterLine {
        let class = self.class().await;
        let rows =
            ClassRows::read(&self.site.app, &class, Some(class.assignment.id)).await.unwrap();
        let roster = classes::roster(&rows, &class, class.assignment.id);
        roster.lines.into_iter().find(|line| line.number == number).unwrap()
    }

    /// How many chances the number has had, and how many it found.
    pub async fn chances(&self, number: u8) -> (u32, u32) {
        let results = self.line(number).await.results.unwrap();
        (results.chances, results.found)
    }
}
