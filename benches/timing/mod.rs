//! Times several ways of doing one job, and prints each as a ratio to the first.
//!
//! The ways take turns within each round, so that a slow spell of the machine falls on all of them.

mod median;

use std::time::Instant;

use median::median;

/// A way's name, and one round of its work.
pub type Way<'a> = (&'a str, &'a mut dyn FnMut());

/// Prints a table for `ways`, each of which does `operations` operations a call.
///
/// `best` compares the fastest rounds. `median` is the median of the ratios within each round.
/// Unless `cargo bench` started the program there is one round, as a check that it runs.
pub fn compare(title: &str, rounds: usize, operations: usize, ways: &mut [Way]) {
    let benchmarking = std::env::args().any(|argument| argument == "--bench");
    let seconds = measure(if benchmarking { rounds } else { 1 }, ways);

    println!("\n{title}");
    println!(
        "  {:<44} {:>9} {:>7} {:>7}",
        "", "ns each", "best", "median"
    );
    for ((name, _), own) in ways.iter().zip(&seconds) {
        let nanoseconds = minimum(own) * 1e9 / operations as f64;
        let best = minimum(own) / minimum(&seconds[0]);
        let ratios = own.iter().zip(&seconds[0]).map(|(own, first)| own / first);
        let median = median(&mut ratios.collect::<Vec<_>>());
        println!("  {name:<44} {nanoseconds:>9.2} {best:>7.3} {median:>7.3}");
    }
}

/// The seconds that each way took in each round, after one round to warm up.
fn measure(rounds: usize, ways: &mut [Way]) -> Vec<Vec<f64>> {
    ways.iter_mut().for_each(|(_, work)| work());
    let mut seconds = vec![Vec::with_capacity(rounds); ways.len()];
    for round in 0..rounds {
        for turn in 0..ways.len() {
            let way = (round + turn) % ways.len();
            let start = Instant::now();
            ways[way].1();
            seconds[way].push(start.elapsed().as_secs_f64());
        }
    }
    seconds
}

fn minimum(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::INFINITY, f64::min)
}
