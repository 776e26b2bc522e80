//! Runs that each test one guess about a program that has failed.

use super::{Fault, Input, Interrupted, Kind, Program, Run, inputs};

/// An input with at most this many values cannot exhaust a stack by recursion that would end. The
/// lowest limit is Python's, of 1,000 calls.
const TINY: usize = 200;

/// Whether `program` is a right solution to the problem that is not `kind`.
pub(super) fn solves_other_problem(program: &Program, kind: Kind) -> Result<bool, Interrupted> {
    for input in inputs::ordinary(kind.other()) {
        if program.run(&input)?.fault.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether `run` shows calls that never stop going deeper.
pub(super) fn recurses_endlessly(input: &Input, run: &Run) -> bool {
    input.tokens() <= TINY && run.reports_stack_overflow()
}

/// The program with the ordinary stack, and its run on `input`, if that reports endless recursion.
///
/// With the judge's large stack, such a program seems only to be slow, or dies of a signal.
pub(super) fn with_ordinary_stack<'a>(
    program: &Program<'a>,
    input: &Input,
    failed: &Run,
) -> Result<Option<(Program<'a>, Run)>, Interrupted> {
    let is_suspect = failed.fault == Some(Fault::TimeLimit)
        || failed.has_memory_fault()
        || failed.reports_stack_overflow();
    let command = program.project.and_then(|project| project.command_with_ordinary_stack());
    let Some(command) = command.filter(|_| is_suspect && input.tokens() <= TINY) else {
        return Ok(None);
    };
    let program = Program { command, ..program.clone() };
    let run = program.run(input)?;
    Ok(recurses_endlessly(input, &run).then_some((program, run)))
}

/// Whether `program` leaves the line of the defence unread after an attack on a fallen domino.
///
/// Such a program misreads every later move, so what it prints follows no rule. But it does play a
/// game correctly from which that line has been left out.
pub(super) fn skips_defence_line(program: &Program) -> Result<bool, Interrupted> {
    // The second attack is on a fallen domino.
    let [start, defence, rest] = ["1 3 3\n1 1 1\n1 1 E\n1 3\n1 1 W\n", "1 3\n", "1 2 E\n1 1\n"];
    let is_right = |text: &[&str]| {
        let run = program.feed(&text.concat())?;
        Ok(run.fault.is_none() && run.output == "2\nS F S\n")
    };
    Ok(is_right(&[start, rest])? && !is_right(&[start, defence, rest])?)
}

/// Whether `program` reads the count of skills and then takes the rest of that line for skills, as
/// `scanf("%c")`, `getline` and Java's `nextLine` do after they have read a number.
///
/// Such a program is wrong on a proper input, and right if the skills stand on the count's line.
pub(super) fn leaves_line_end_unread(program: &Program) -> Result<bool, Interrupted> {
    // Each of these has 13 skills and scores 10. A program that scores the line end, and so misses
    // the last skill, is right on the first by luck. One that ignores it is right on the second.
    for skills in ["LLRSK12345678", "LRSK12345678L"] {
        let score_after = |count: &str| {
            let run = program.feed(&format!("{count}{skills}\n"))?;
            Ok(run.fault.map_or(run.output.trim().parse::<u32>().ok(), |_| None))
        };
        if score_after("13\n")? == Some(10) {
            continue;
        }
        if score_after("13")? == Some(10) {
            return Ok(true);
        }
        // Java's `Scanner` needs a space after the number, which the program may score as a skill.
        let on_one_line = score_after("14 ")?;
        return Ok(matches!(on_one_line, Some(10 | 11)) && on_one_line != score_after("14\n")?);
    }
    Ok(false)
}
