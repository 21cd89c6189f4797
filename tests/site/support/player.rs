//! Steps that a player takes in many tests.

use url::Url;

use super::{Browser, Page, page::Form};

impl Page {
    /// What pressing the first button that matches `css` would send.
    #[track_caller]
    pub fn form_at(&self, css: &str) -> Form {
        match self.select(css).first() {
            Some(button) => self.form_of(*button),
            None => panic!("no {css} in {}: {}", self.url, self.text("main")),
        }
    }
}

impl Browser {
    /// Opens `path`, and presses the first button that matches `css`.
    #[track_caller]
    pub fn submit_at(&mut self, path: &str, css: &str) -> Page {
        let form = self.get(path).form_at(css);
        self.submit(&form)
    }

    /// Presses the button on the board that has this value.
    #[track_caller]
    pub fn play(&mut self, page: &Page, mv: &str) -> Page {
        self.submit(&page.form_at(&format!("#board button[value={mv}]")))
    }

    /// Wins a game of one row of two.
    pub fn win(&mut self) -> Page {
        let page = self.start("rows=2");
        self.take(&page, (1, 2))
    }

    /// Wins both boards of the lesson "One row".
    pub fn finish_a_lesson(&mut self) {
        let first = self.get("/learn/one-row");
        let won = self.take(&first, (1, 5));
        let second = self.press(&won, "Next board");
        let moved = self.take(&second, (2, 1));
        assert!(self.finish(moved).has("#idea"));
    }

    pub fn lessons_done(&mut self) -> usize {
        self.get("/learn").select("ol.ladder .done").len()
    }

    pub fn wins(&mut self) -> u64 {
        self.get("/").score().0
    }

    /// Gets a code from `/continue`.
    pub fn offer(&mut self) -> String {
        let page = self.get("/continue");
        let made = self.press(&page, "Get a code");
        assert!(made.has("#carry") && made.has(".qr svg"));
        made.text("#code")
    }

    pub fn type_code(&mut self, code: &str) -> Page {
        let form = self.get("/continue").form("Use the code").with("code", code);
        self.submit(&form)
    }

    /// Uses a new code of `other`.
    #[track_caller]
    pub fn continue_from(&mut self, other: &mut Self) {
        let form = self.type_code(&other.offer()).form_at("#adopt button");
        let page = self.submit(&form);
        assert!(page.code == 200 && !page.has("#error"), "{}", page.text("main"));
    }

    /// Opens the link of a teacher's key, and confirms.
    #[track_caller]
    pub fn use_key(&mut self, key: &Url) -> Page {
        let form = self.open(key.clone()).form_at("#adopt button");
        self.submit(&form)
    }

    /// How many browsers `/continue` says are this player.
    pub fn browsers(&mut self) -> usize {
        self.get("/continue").attribute("#browsers", "data-count").parse().unwrap()
    }

    #[track_caller]
    pub fn sign_out_others(&mut self) -> Page {
        self.submit_at("/continue", "#sign-out-others button")
    }

    #[track_caller]
    pub fn leave(&mut self) -> Page {
        let page = self.submit_at("/continue", "#leave button");
        self.follow_refreshes(page)
    }

    /// For a page that loads itself again a few times, and then stops.
    pub fn follow_refreshes(&mut self, mut page: Page) -> Page {
        while let Some((_, next)) = page.header("refresh").split_once("url=") {
            page = self.open(page.url.join(next).unwrap());
        }
        page
    }

    pub fn forget(&mut self) -> Page {
        let page = self.get("/privacy");
        self.press(&page, "Forget me")
    }

    /// Answers "Are you number 5?" with `yes` or `no`.
    #[track_caller]
    pub fn confirm(&mut self, page: &Page, answer: &str) -> Page {
        self.submit(&page.form_at(&format!("#confirm button[value={answer}]")))
    }
}
