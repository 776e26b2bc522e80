//! Extra runs of a program that has failed. Each experiment tests one guess about the cause.

use super::{Fault, Input, Interrupted, Kind, Program, Run, inputs};

/// On an input with at most this many values, a stack overflow must come from endless recursion.
/// Recursion that ends would stay below even the lowest limit, which is Python's 1,000 calls.
const TINY: usize = 200;

/// Whether `program` correctly solves the other of the two problems, which suggests that the user
/// named the wrong `kind`.
pub(super) fn solves_other_problem(program: &Program, kind: Kind) -> Result<bool, Interrupted> {
    for input in inputs::ordinary(kind.other()) {
        if program.run(&input)?.fault.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether `run` overflowed its stack on an input so small that the recursion must be endless.
pub(super) fn recurses_endlessly(input: &Input, run: &Run) -> bool {
    input.tokens() <= TINY && run.reports_stack_overflow()
}

/// Tests for endless recursion by running `input` again without the flag for a large stack.
///
/// With the judge's large stack, endless recursion can look like a timeout or a crash by signal.
/// With the ordinary stack, the runtime soon reports a stack overflow. If it does, this returns the
/// program without the flag, and the new run. Otherwise it returns `None`.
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

/// Whether `program` fails to read the defender's input line after an attack on a fallen domino.
///
/// Such a program misreads every later move, so its output matches no known misreading. The test is
/// that the program is wrong on a proper input, but right when that line is left out.
pub(super) fn skips_defence_line(program: &Program) -> Result<bool, Interrupted> {
    // The second attack is on a fallen domino.
    let [start, defence, rest] = ["1 3 3\n1 1 1\n1 1 E\n1 3\n1 1 W\n", "1 3\n", "1 2 E\n1 1\n"];
    let is_right = |text: &[&str]| {
        let run = program.feed(&text.concat())?;
        Ok(run.fault.is_none() && run.output == "2\nS F S\n")
    };
    Ok(is_right(&[start, rest])? && !is_right(&[start, defence, rest])?)
}

/// Whether `program` reads the number of skills and then treats the rest of that line as skills.
/// This happens when `scanf("%c")`, `getline` or Java's `nextLine` follows the reading of a number.
///
/// The test is that the program is wrong on a proper input, but right when the skills are on the
/// same line as their number.
pub(super) fn leaves_line_end_unread(program: &Program) -> Result<bool, Interrupted> {
    // Both sequences have 13 skills and score 10. A program that reads the newline as a skill never
    // reads the last real skill. If it gives the newline a point, it is right on the first sequence
    // by luck. If it gives the newline no point, it is right on the second. So both are needed.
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
        // Java's `Scanner` needs a space after the number. The program then reads that space as a
        // 14th skill, and may give it a point, so a score of 11 is accepted too.
        let on_one_line = score_after("14 ")?;
        return Ok(matches!(on_one_line, Some(10 | 11)) && on_one_line != score_after("14\n")?);
    }
    Ok(false)
}
