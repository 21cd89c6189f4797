//! A class, with the steps that its teacher and its pupils take.

use url::Url;

use super::{Browser, Page, page::Form};

pub struct Class {
    pub teacher: Browser,
    /// From the site's root.
    pub path: String,
}

impl Class {
    pub fn make(site: &Browser, fields: &str) -> Self {
        let mut teacher = site.clone();
        let form = teacher.get("/teach").form("Make a class");
        let page = teacher.submit(&with_all(form, fields));
        assert!(page.has("#roster"), "{}", page.text("main"));
        let code = page.url.path_segments().unwrap().next_back().unwrap();
        Self { path: format!("/c/{code}"), teacher }
    }

    pub fn code(&self) -> &str {
        self.path.trim_start_matches("/c/")
    }

    /// What `#class` says while `number` is in use.
    pub fn banner(&self, number: u64) -> String {
        format!("Class {} · Number {number}", self.code())
    }

    pub fn stranger(&self) -> Browser {
        let mut stranger = self.teacher.clone();
        stranger.cookies.clear();
        stranger
    }

    pub fn entry_form(&self, browser: &mut Browser, number: &str) -> Form {
        browser.get(&self.path).form("Join the class").with("seat", number)
    }

    /// Types a number, which may be refused.
    pub fn enter(&self, browser: &mut Browser, number: &str) -> Page {
        let form = self.entry_form(browser, number);
        browser.submit(&form)
    }

    #[track_caller]
    pub fn join(&self, browser: &mut Browser, number: u64) {
        let page = self.enter(browser, &number.to_string());
        assert_eq!(page.attribute("#seat", "data-seat"), number.to_string());
    }

    /// Joins in a new browser.
    #[track_caller]
    pub fn pupil(&self, number: u64) -> Browser {
        let mut pupil = self.stranger();
        self.join(&mut pupil, number);
        pupil
    }

    pub fn start(&self, pupil: &mut Browser) -> Page {
        let page = pupil.get(&self.path);
        pupil.press(&page, "Start")
    }

    /// Wins a game of one row of two.
    pub fn win(&self, pupil: &mut Browser) {
        let board = self.start(pupil);
        pupil.take(&board, (1, 2)).says("#status", "You win");
    }

    pub fn give_back(&self, pupil: &mut Browser) -> Page {
        let page = pupil.get(&self.path);
        pupil.press(&page, "Give this number back")
    }

    pub fn correct(&self, pupil: &mut Browser, number: u64) -> Page {
        let form = pupil.get(&self.path).form("Change my number");
        let asked = pupil.submit(&form.with("seat", &number.to_string()));
        asked.try_form("Yes, move it").map_or(asked, |form| pupil.submit(&form))
    }

    /// The teacher moves a number's sitting, counted from 0 for its latest, by pressing `button`.
    pub fn mend(&mut self, from: u64, sitting: usize, button: &str, to: u64) -> Page {
        let page = self.teacher.get(&format!("{}/{from}", self.path));
        let sitting = page.select("#move-sitting [name=sitting]")[sitting].attr("value").unwrap();
        self.teacher
            .submit(&page.form(button).with("sitting", sitting).with("seat", &to.to_string()))
    }

    /// Removes every other browser that teaches it.
    pub fn remove_teachers(&mut self) {
        while let Some(form) = self.teacher.get(&self.path).try_form("Remove it") {
            self.teacher.submit(&form);
        }
    }

    /// The teacher presses a button.
    pub fn order(&mut self, label: &str, fields: &str) -> Page {
        let form =
            if label == "Save the activity" { self.change_form(fields) } else { self.form(label) };
        self.teacher.submit(&with_all(form, fields))
    }

    /// The form for the activity that the `fields` name, or else for the present one.
    fn change_form(&mut self, fields: &str) -> Form {
        let page = self.teacher.get(&self.path);
        let named = fields.split('&').find_map(|field| field.strip_prefix("activity="));
        let activity = match named {
            Some(name) => name,
            None if fields.contains("lesson=") => "lessons",
            None if page.text("main h2").contains("Activity: Play in pairs") => "pairs",
            None => "game",
        };
        self.teacher
            .get(&format!("{}?open=change&activity={activity}", self.path))
            .form("Save the activity")
    }

    /// The form of one of the teacher's buttons, on the class's page or one link away.
    pub fn form(&mut self, label: &str) -> Form {
        let query = match label {
            "Save the activity" => "?open=change&activity=game",
            _ if label.starts_with("Yes, delete") => "?open=delete",
            _ => "",
        };
        self.teacher.get(&format!("{}{query}", self.path)).form(label)
    }

    /// Clears a number, and says yes to the question.
    pub fn clear(&mut self, number: u64) -> Page {
        let asked = self.order("Free it and clear", &format!("seat={number}"));
        self.teacher.press(&asked, "Yes, clear")
    }

    /// A number's chances, those of them found, and its state.
    pub fn insight(&mut self, number: u64) -> (u64, u64, String) {
        let (page, row) = (self.teacher.get(&self.path), format!("#seat-{number}"));
        let figure = |name| page.attribute(&row, name).parse().unwrap();
        (figure("data-chances"), figure("data-found"), page.attribute(&row, "data-state").into())
    }

    pub fn roster(&mut self) -> Vec<[u64; 5]> {
        roster(&self.teacher.get(&self.path))
    }

    /// Makes a teacher's key, and returns the link that holds it.
    pub fn make_key(&mut self) -> Url {
        let page = self.teacher.submit_at(&self.path, "#make-key button");
        page.url.join(page.attribute("#key", "href")).unwrap()
    }

    /// Whether the site gives this browser the class's results.
    #[track_caller]
    pub fn is_taught_by(&self, browser: &mut Browser) -> bool {
        let code = browser.get(&format!("{}/results.csv", self.path)).code;
        assert!([200, 403].contains(&code), "{code}");
        code == 200
    }
}

fn with_all(form: Form, fields: &str) -> Form {
    url::form_urlencoded::parse(fields.as_bytes())
        .fold(form, |form, (name, value)| form.with(&name, &value))
}

/// Each line is a number, then its wins, losses, lessons and best run.
pub fn roster(page: &Page) -> Vec<[u64; 5]> {
    assert!(page.has("#roster"), "{}", page.text("main"));
    let line = |row: scraper::ElementRef| {
        ["id", "data-wins", "data-losses", "data-lessons", "data-best"]
            .map(|name| row.attr(name).unwrap().trim_start_matches("seat-").parse().unwrap())
    };
    page.select("#roster tbody tr").into_iter().map(line).collect()
}
