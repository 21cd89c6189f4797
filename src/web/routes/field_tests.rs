//! No page answers about a game that it was not asked about.

use scraper::{Html, Selector};
use strum::VariantArray;

use super::{
    paths, site,
    tests::{fetch, get_request, state},
};
use crate::field::Field;

/// Each route that shows or sets up a game, with the addresses to try it at.
const ABOUT_A_GAME: [(&str, &[&str]); 16] = [
    ("/", &["/?"]),
    ("/new", &["/new?", "/new?rows=9", "/new?pins=9"]),
    ("/start", &["/start?rows=9", "/start?pins=9"]),
    ("/embed", &["/embed?rows=30,30&seed=1&moves=1-1", "/embed?pins=20&seed=1&moves=p1-1"]),
    ("/teach", &["/teach?", "/teach?rows=9"]),
    ("/analyse", &["/analyse?rows=9", "/analyse?pins=9"]),
    ("/analyse.json", &["/analyse.json?rows=9", "/analyse.json?queen=9,9"]),
    ("/review", &["/review?", "/review?rows=1&moves=1-1", "/review?pins=1&moves=p1-1"]),
    ("/learn/{lesson}", &["/learn/pairs?", "/learn/queen?"]),
    ("/challenge", &["/challenge?seed=1"]),
    ("/puzzle", &["/puzzle?seed=1"]),
    ("/sheet", &["/sheet?"]),
    ("/table", &["/table?", "/table?queen=5,5"]),
    ("/lost", &["/lost?rows=1"]),
    ("/grundy", &["/grundy?"]),
    ("/theory", &["/theory?"]),
];

/// The other routes answer no question about a game that their address could name.
const ABOUT_SOMETHING_ELSE: &str = "/move /undo /again /resume /reset /match /learn /continue \
    /sign-in /sign-out /leave /privacy /forget /c /games /oembed /rules /plans /manifest.webmanifest \
    /robots.txt /static /healthz /readyz";

/// A value that is not the default, and that most pages could use.
fn sample(field: Field) -> &'static str {
    match field {
        Field::Rows | Field::MostRows | Field::Pins => "3",
        Field::Sticks | Field::Seed | Field::SheetNumber | Field::Goal => "7",
        Field::Limit => "4",
        Field::Takes => "1,4",
        Field::Queen => "4,2",
        Field::Rule => "misere",
        Field::Direction => "up",
        Field::Opponent => "friend",
        Field::First => "computer",
        Field::Hints => "off",
        Field::Grade => "hard",
        Field::Moves => "1-2",
        _ => panic!("{field} needs a sample"),
    }
}

/// Whether the page's answer is the same whatever this field says.
fn cannot_matter(route: &str, field: Field) -> bool {
    match route {
        // Counting up changes no move and no result.
        "/analyse.json" if field == Field::Direction => true,
        "/theory" if field == Field::Rule => true,
        "/analyse" | "/analyse.json" | "/review" | "/table" | "/lost" | "/grundy" | "/theory" => {
            Field::PLAYERS.contains(&field)
        }
        "/puzzle" | "/sheet" | "/learn/{lesson}" => matches!(field, Field::First | Field::Hints),
        // There the learner chooses who starts, and has no hints.
        "/challenge" => field == Field::Hints,
        _ => false,
    }
}

/// What a page says and what its forms hold, without the links that merely repeat its address.
fn answer(body: &str) -> String {
    let (page, select) = (Html::parse_document(body), |css| Selector::parse(css).unwrap());
    let Some(main) = page.select(&select("main")).next() else { return body.into() };
    let inputs = select("input:not([name=nonce], [type=radio]), input[checked]");
    main.text().chain(main.select(&inputs).filter_map(|input| input.attr("value"))).collect()
}

#[tokio::test]
async fn every_page_uses_or_refuses_every_field_of_a_game() {
    let (state, _folder) = state().await;
    let site = site(&state).unwrap();
    for (route, addresses) in ABOUT_A_GAME {
        for address in addresses {
            let (status, plain) = fetch(site.clone(), get_request(address)).await;
            assert_eq!(status, 200, "{address}");
            let again = fetch(site.clone(), get_request(address)).await.1;
            assert_eq!(answer(&again), answer(&plain), "{address} must not change by itself");
            for &field in Field::VARIANTS.iter().filter(|field| field.names_the_game()) {
                let asked = format!("{address}&{field}={}", sample(field));
                let (status, body) = fetch(site.clone(), get_request(&asked)).await;
                let is_used = status == 200 && answer(&body) != answer(&plain);
                assert!(
                    status == 400 || is_used || status == 200 && cannot_matter(route, field),
                    "{asked}"
                );
                let has_a_way_on = ["Carry on without it", "<form", "\"error\"", "<button"];
                assert!(
                    status == 200 || has_a_way_on.iter().any(|it| body.contains(it)),
                    "{asked}"
                );
            }
        }
    }
}

#[test]
fn every_route_is_tried_or_is_about_something_else() {
    for path in paths() {
        let first = format!("/{}", path.split('/').nth(1).unwrap());
        let is_tried = ABOUT_A_GAME.iter().any(|(route, _)| *route == path);
        assert!(is_tried || ABOUT_SOMETHING_ELSE.split(' ').any(|it| it == first), "{path}");
    }
}
