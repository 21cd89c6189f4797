//! Runs the tests in `tests/browser` against this build. `.ci/run` installs what they need.

use std::process::Command;

fn node_test(wrapper: &str, file: &str) {
    let status = Command::new("sh")
        .args([
            "-c",
            &format!("{wrapper} node --test --test-timeout=1800000 --test-reporter=spec {file}"),
        ])
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser"))
        .env("NIMSUM_BIN", env!("CARGO_BIN_EXE_nimsum"))
        .status();
    assert!(status.unwrap().success());
}

#[test]
#[ignore = "needs Node.js, Chromium and Firefox"]
fn games_are_played_by_mouse_keyboard_and_touch() {
    node_test("", "play.test.js");
}

#[test]
#[ignore = "needs Node.js and Chromium"]
fn the_site_plays_behind_a_sign_in_proxy() {
    node_test("", "sign-in.test.js");
}

#[test]
#[ignore = "needs Node.js and Chromium"]
fn a_refused_form_survives_back_and_a_reload() {
    node_test("", "refusal.test.js");
}

#[test]
#[ignore = "needs Node.js, tmux, Lynx and w3m"]
fn games_are_played_in_text_browsers() {
    node_test("", "text.test.js");
}

#[test]
#[ignore = "needs Node.js, Chromium and Java"]
fn every_page_passes_axe_and_the_validator() {
    node_test("", "audit.test.js");
}

#[test]
#[ignore = "needs Node.js, Chromium, Poppler, ImageMagick, Tesseract and zbarimg"]
fn pages_hold_up_in_forced_colours_on_paper_and_unstyled() {
    node_test("", "looks.test.js");
}

#[test]
#[ignore = "needs Node.js, WebKitGTK, wkhtmltoimage, NetSurf, ImageMagick, Tesseract and Xvfb"]
fn webkit_and_old_browsers_show_the_game() {
    node_test("xvfb-run -a -s '-screen 0 1024x1500x24'", "old.test.js");
}

#[test]
#[ignore = "needs Node.js and Chromium"]
fn a_pseudo_language_shows_no_english_and_nothing_clipped() {
    node_test("", "pseudo.test.js");
}

/// These time what a person does, so a busy machine can fail them. `.ci/run` runs them after the
/// others.
mod timed {
    use std::{sync::Mutex, thread};

    use super::node_test;

    static ALONE: Mutex<()> = Mutex::new(());

    #[test]
    #[ignore = "needs Node.js, Chromium, Firefox, Orca and Xvfb"]
    fn orca_speaks_the_game() {
        // Most of this is waiting for Orca to fall silent, so both browsers go at once, on a
        // desktop each.
        let _alone = ALONE.lock();
        thread::scope(|scope| {
            for (browser, display) in [("chromium", 300), ("firefox", 400)] {
                let desktop = format!(
                    "ORCA_BROWSER={browser} xvfb-run -n {display} -a -s '-screen 0 1280x900x24' dbus-run-session"
                );
                scope.spawn(move || node_test(&desktop, "orca.test.js"));
            }
        });
    }

    #[test]
    #[ignore = "needs Node.js and Chromium"]
    fn a_double_click_is_one_action() {
        let _alone = ALONE.lock();
        node_test("", "double.test.js");
    }

    #[test]
    #[ignore = "needs Node.js and Chromium"]
    fn a_phone_shows_what_changed_and_the_next_control() {
        let _alone = ALONE.lock();
        node_test("", "phone.test.js");
    }

    #[test]
    #[ignore = "needs Node.js, Chromium, Firefox, WebKitGTK and Xvfb"]
    fn matches_are_played_live_and_the_board_is_embedded() {
        let _alone = ALONE.lock();
        node_test("xvfb-run -a -s '-screen 0 1024x1500x24'", "match.test.js");
    }

    #[test]
    #[ignore = "needs Node.js, Chromium, Firefox, Poppler and zbarimg"]
    fn a_teacher_and_three_pupils_get_through_a_lesson() {
        let _alone = ALONE.lock();
        node_test("", "class.test.js");
    }
}
