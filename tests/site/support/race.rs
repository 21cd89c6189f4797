//! Requests that arrive together.

use std::{sync::Barrier, thread};

use super::{Browser, page::Form};

/// Runs `act` for each of the numbers 1 to `count`, on threads of their own.
pub fn at_once<T: Send>(count: u64, act: impl Fn(u64, &Barrier) -> T + Sync) -> Vec<T> {
    let (barrier, act) = (&Barrier::new(count as usize), &act);
    thread::scope(|scope| {
        let threads: Vec<_> =
            (1..=count).map(|number| scope.spawn(move || act(number, barrier))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Sends each browser's form at the same moment. Returns the status of the page that each ends on.
pub fn submit_together<'a>(
    posts: impl IntoIterator<Item = (&'a mut Browser, &'a Form)>,
) -> Vec<u16> {
    let posts = Vec::from_iter(posts);
    let barrier = &Barrier::new(posts.len());
    thread::scope(|scope| {
        let send = |(browser, form): (&'a mut Browser, &'a Form)| {
            scope.spawn(move || {
                barrier.wait();
                browser.submit(form).code
            })
        };
        let threads: Vec<_> = posts.into_iter().map(send).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
