//! The report of `topple check`, for people and for programs.

use std::io::{self, Write};

use serde_json::json;

use super::args::CheckArgs;
use crate::check::{Failure, Fault, Kind, Report};
use crate::text::{printable, shorten};
use crate::words::Lang;

/// The most lines of an input or an output that are printed, and columns of each.
const SHOWN: (usize, usize) = (30, 100);

pub fn json(report: &Report, args: &CheckArgs, seed: u64, out: &mut impl Write) -> io::Result<()> {
    let mut object = json!({
        "kind": args.kind,
        "verdict": "passed",
        "inputs": report.inputs,
        "slowest_seconds": report.slowest.as_secs_f64(),
        "seed": seed,
    });
    if let Some(Failure { input, fault, run, parting, misreading }) = &report.failure {
        object["verdict"] = json!(fault);
        object["input"] = json!(input.to_string());
        object["expected"] = json!(input.answer());
        object["output"] = json!(run.output[..run.output.floor_char_boundary(1 << 16)]);
        object["stderr"] = json!(run.errors);
        object["step"] = json!(parting.as_ref().map(|(step, _)| step));
        object["misreading"] = json!(misreading.map(|misreading| misreading.describe(Lang::En).0));
    }
    writeln!(out, "{object}")
}

pub fn text(
    report: &Report,
    args: &CheckArgs,
    seed: u64,
    lang: Lang,
    out: &mut impl Write,
) -> io::Result<()> {
    let Some(Failure { input, fault, run, parting, misreading }) = &report.failure else {
        return writeln!(
            out,
            "{}",
            lang.passed(report.inputs, format_args!("{:.3}", report.slowest.as_secs_f64()), seed)
        );
    };
    let verdict = match fault {
        Fault::WrongAnswer => lang.wrong_answer().into(),
        Fault::Crash => {
            lang.crashed(run.status.map(|status| status.to_string()).unwrap_or_default())
        }
        Fault::TimeLimit => lang.time_limit(args.time_limit.as_secs_f64()),
        Fault::TooMuchOutput => lang.too_much_output().into(),
        Fault::CannotStart => {
            return writeln!(
                out,
                "{}",
                lang.cannot_start(printable(&args.command[0].to_string_lossy()), &run.errors)
            );
        }
    };
    writeln!(out, "{}", lang.failed_on(verdict, report.inputs, seed))?;
    block(out, lang.block_input(), &input.to_string(), lang)?;
    block(out, lang.block_expected(), &input.answer(), lang)?;
    if *fault == Fault::WrongAnswer || !run.output.is_empty() {
        block(out, lang.block_output(), &run.output, lang)?;
    }
    if *fault == Fault::Crash && !run.errors.is_empty() {
        let lines: Vec<&str> = run.errors.lines().collect();
        block(
            out,
            lang.block_errors(),
            &lines[lines.len().saturating_sub(SHOWN.0)..].join("\n"),
            lang,
        )?;
    }
    match (parting, args.kind) {
        (Some((step, _)), Kind::Domino) => writeln!(out, "\n{}", lang.part_at_round(step))?,
        (Some((step, _)), Kind::Combo) => writeln!(out, "\n{}", lang.part_at_skill(step))?,
        (None, _) => {}
    }
    misreading.map_or(Ok(()), |misreading| {
        writeln!(out, "{}", lang.likely_mistake(misreading.describe(lang).1))
    })
}

fn block(out: &mut impl Write, title: &str, text: &str, lang: Lang) -> io::Result<()> {
    writeln!(out, "\n{title}")?;
    for line in text.lines().take(SHOWN.0) {
        let start = line[..line.floor_char_boundary(SHOWN.1 * 4)].replace('\t', "    ");
        writeln!(out, "{}", shorten(&printable(&start), SHOWN.1))?;
    }
    match text.lines().count() {
        0 => writeln!(out, "{}", lang.nothing()),
        count if count > SHOWN.0 => writeln!(out, "{}", lang.more_lines(count - SHOWN.0)),
        _ => Ok(()),
    }
}
