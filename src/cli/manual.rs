//! `topple man`: prints one manual page that covers every command and its options.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use super::args::Cli;

pub fn write(out: &mut impl Write) -> io::Result<()> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let page = Man::new(root.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    for command in root.get_subcommands() {
        writeln!(out, ".SS \"topple {}\"", command.get_name())?;
        // clap_mangen starts each section with a top-level `.SH` heading. That would end this
        // subsection, so those lines are filtered out.
        let page = Man::new(command.clone().disable_help_flag(true));
        let mut sections = Vec::new();
        page.render_description_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        String::from_utf8_lossy(&sections)
            .lines()
            .filter(|line| !line.starts_with(".SH"))
            .try_for_each(|line| writeln!(out, "{line}"))?;
    }
    writeln!(out, ".SH EXAMPLES\n.nf")?;
    let examples = root.get_after_help().map(ToString::to_string).unwrap_or_default();
    examples
        .lines()
        .skip(1)
        .try_for_each(|line| writeln!(out, "{}", line.trim_start().replace('-', "\\-")))?;
    writeln!(out, ".fi")?;
    page.render_version_section(out)
}
