//! `cargo bench --bench search`: the search behind `nimsum verify`, beside a plain memoised one.

use std::{collections::HashMap, hint::black_box, time::Instant};

use nimsum::solver::verify;

/// Whether the mover wins under each rule, normal first. It stops at the first winning moves.
fn memoised(rows: &[u8], known: &mut HashMap<Vec<u8>, [bool; 2]>) -> [bool; 2] {
    if let Some(&wins) = known.get(rows) {
        return wins;
    }
    let mut wins = [false, rows.iter().all(|&sticks| sticks == 0)];
    'moves: for (index, &sticks) in rows.iter().enumerate() {
        for left in 0..sticks {
            let mut next = rows.to_vec();
            next[index] = left;
            next.sort_unstable();
            let theirs = memoised(&next, known);
            wins = [wins[0] || !theirs[0], wins[1] || !theirs[1]];
            if wins == [true, true] {
                break 'moves;
            }
        }
    }
    known.insert(rows.to_vec(), wins);
    wins
}

/// Solves every position that begins with `rows`, and counts the lost ones under each rule.
fn count_lost(rows: &mut Vec<u8>, known: &mut HashMap<Vec<u8>, [bool; 2]>) -> [u64; 2] {
    if rows.len() == 8 {
        return memoised(rows, known).map(|wins| u64::from(!wins && rows[7] > 0));
    }
    (rows.last().copied().unwrap_or(0)..=12).fold([0, 0], |sum, sticks| {
        rows.push(sticks);
        let lost = count_lost(rows, known);
        rows.pop();
        [sum[0] + lost[0], sum[1] + lost[1]]
    })
}

/// The median of seven runs: its result, and its time in seconds.
fn timed<T>(work: impl Fn() -> T) -> (T, f64) {
    let mut runs = [(); 7].map(|()| {
        let started = Instant::now();
        (black_box(work()), started.elapsed().as_secs_f64())
    });
    runs.sort_by(|a, b| a.1.total_cmp(&b.1));
    let [_, _, _, median, ..] = runs;
    median
}

fn main() -> anyhow::Result<()> {
    let mut base = None;
    for (rows, sticks) in [(8, 12), (8, 18), (10, 13), (10, 20)] {
        let (report, seconds) = timed(|| verify(black_box(rows), black_box(sticks)));
        let report = report?;
        let each = seconds * 1e9 / report.positions as f64;
        let ratio = each / base.get_or_insert((report.clone(), seconds, each)).2;
        println!(
            "{rows} rows of {sticks}: {} positions, {seconds:.4} s, {each:.1} ns each ({ratio:.2} of the first)",
            report.positions
        );
    }
    // Read before the hash map is built, so that it is the search's own peak.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "peak memory: {}",
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim()
    );

    let (lost, plain_seconds) = timed(|| count_lost(&mut Vec::new(), &mut HashMap::new()));
    if let Some((report, seconds, _)) = base {
        anyhow::ensure!(
            lost == [report.losing_normal, report.losing_misere],
            "the two searches disagree"
        );
        println!(
            "memoised hash map on 8 rows of 12: {plain_seconds:.3} s, {:.0} times as long",
            plain_seconds / seconds
        );
    }
    Ok(())
}
