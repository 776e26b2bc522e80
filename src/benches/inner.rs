//! The inner loops, in process.

mod inputs;

use divan::Bencher;
use divan::counter::BytesCount;
use inputs::{BOJ, Input};
use topple::domino::Match;
use topple::scenario::{Content, Scenario};

fn main() {
    divan::main();
}

fn bytes(input: Input) -> Vec<u8> {
    let read = || std::fs::read(input.file(tempfile::tempdir()?.path())?);
    read().expect("the temporary folder is writable")
}

fn content(input: Input) -> Content {
    Scenario::parse(&bytes(input)).expect("the input is valid").content().clone()
}

#[divan::bench(args = BOJ)]
fn read(bencher: Bencher, input: Input) {
    let bytes = bytes(input);
    bencher.counter(BytesCount::of_slice(&bytes)).bench(|| Scenario::parse(&bytes));
}

#[divan::bench(args = BOJ)]
fn judge(bencher: Bencher, input: Input) {
    match content(input) {
        Content::Domino(record) => bencher.bench(|| record.first_leg().score()),
        Content::Combo(sequence) => bencher.bench(|| sequence.score()),
    }
}

#[divan::bench(args = [BOJ[0], Input::Domino(1000, 1_000_000)], sample_count = 10)]
fn seek_to_the_start_and_back(bencher: Bencher, input: Input) {
    if let Content::Domino(record) = content(input) {
        let mut game = Match::new(record);
        bencher.bench_local(|| [0, usize::MAX].map(|step| game.seek(step)));
    }
}
