//! How the judge builds and runs each language.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::process_tree::command;

/// In `build` and `run`, a word in braces stands for what `Project::expand` gives.
///
/// A build names the files in its folder by relative paths, as MinGW's tools fail on a temporary
/// folder under a Korean user name.
pub struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// The compilers or interpreters that will do, best first.
    pub tools: &'static [&'static str],
    /// The arguments with which a tool shows that it works. macOS and Windows have stubs that do not.
    /// With these an interpreter prints its own path, which leads past the slow shim of a version manager.
    probe: &'static [&'static str],
    /// What the judge allows for one run. Problem 20165 allows 1 s, which BOJ raises for some languages.
    pub time_limit: Duration,
    /// The argument that gives the program the judge's large stack, if the language needs one.
    pub(super) large_stack: Option<&'static str>,
    /// The judge's usual standard, and then others that it lets a student pick.
    pub standards: &'static [&'static str],
    pub(super) build: &'static str,
    pub(super) run: &'static str,
    /// The name and the text of a file that goes into the build folder with the source.
    pub(super) support: Option<(&'static str, &'static str)>,
}

/// The variable that tells Python's support file which folder the source came from.
pub(super) const SOURCE_FOLDER: &str = "TOPPLE_SOURCE_FOLDER";

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    tools: &["python3", "py", "python"],
    probe: &["-X", "utf8", "-c", "import sys; print(sys.executable)"],
    time_limit: Duration::from_secs(5),
    large_stack: None,
    standards: &[],
    build: "",
    run: "{tool} -B -X utf8 -W ignore {copy}",
    // Python imports this at start-up, so the student's modules come after the standard ones.
    support: Some((
        "sitecustomize.py",
        "import os, sys\nsys.path.append(os.environ['TOPPLE_SOURCE_FOLDER'])\n",
    )),
};

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    probe: &["--version"],
    time_limit: Duration::from_secs(1),
    large_stack: None,
    standards: &["-std=gnu99", "-std=gnu11", "-std=gnu2x"],
    // New compilers refuse what the judge's only warns of, such as an undeclared function.
    build: "{tool} -O2 {standard} -DONLINE_JUDGE -DBOJ -w -fpermissive -Wno-implicit \
            -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch \
            -idirafter {source-folder} -o {binary-name} {copy-name} {linker-flags}",
    run: "{binary}",
    support: None,
};

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++", "c++"],
    probe: &["--version"],
    time_limit: Duration::from_secs(1),
    large_stack: None,
    standards: &["-std=gnu++17", "-std=gnu++2a", "-std=gnu++2b", "-std=gnu++14", "-std=gnu++11"],
    build: "{tool} -O2 {standard} -DONLINE_JUDGE -DBOJ -idirafter {source-folder} \
            -idirafter include -o {binary-name} {copy-name} {linker-flags}",
    run: "{binary}",
    // Apple's Clang has no such header.
    support: Some(("include/bits/stdc++.h", include_str!("../../assets/stdc++.h"))),
};

const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    tools: &["javac"],
    probe: &["-version"],
    time_limit: Duration::from_secs(3),
    large_stack: Some("-Xss512m"),
    standards: &[],
    build: "{tool} -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 \
            -cp . -d . {copy-name}",
    run: "{java} {large-stack} -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 \
          -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -cp {folder} {class}",
    support: None,
};

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    tools: &["node", "nodejs"],
    probe: &["-p", "process.execPath"],
    time_limit: Duration::from_secs(5),
    large_stack: Some("--stack-size=65536"),
    standards: &[],
    build: "",
    run: "{tool} {large-stack} {copy}",
    // Without one here, Node would look in the folders above.
    support: Some(("package.json", "{}\n")),
};

const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    tools: &["rustc"],
    probe: &["--version"],
    time_limit: Duration::from_secs(1),
    large_stack: None,
    standards: &["--edition=2021", "--edition=2024", "--edition=2018"],
    // rustc reads only the neighbours that a source names, so it is given the source itself.
    build: "{tool} -O {standard} --crate-name solution -o {binary-name} {source}",
    run: "{binary}",
    support: None,
};

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = extension(path)?;
        let languages = [&PYTHON, &C, &CPP, &JAVA, &JAVASCRIPT, &RUST];
        languages.into_iter().find(|language| language.extensions.contains(&&*extension))
    }

    pub(super) fn is_java(&self) -> bool {
        self.name == JAVA.name
    }

    /// The first tool that works in `folder`. A version manager may choose by the working folder.
    pub(super) fn installed_tool(&self, folder: &Path) -> Option<Tool> {
        self.tools.iter().find_map(|&name| {
            let output =
                command(name.as_ref()).args(self.probe).current_dir(folder).output().ok()?;
            output
                .status
                .success()
                .then(|| Tool::from_probe(name, &String::from_utf8_lossy(&output.stdout)))
        })
    }
}

/// A compiler or an interpreter that is installed.
pub(super) struct Tool {
    pub program: OsString,
    /// Whether it is a Clang that links with Microsoft's tools.
    targets_msvc: bool,
}

impl Tool {
    /// The tool called `name`, which has `printed` this when it was probed.
    fn from_probe(name: &str, printed: &str) -> Self {
        let path = Path::new(printed.trim());
        let program = if path.is_absolute() && path.is_file() { path.into() } else { name.into() };
        Self { program, targets_msvc: printed.contains("-windows-msvc") }
    }

    /// The flags that link C or C++ with the mathematics library and, on Windows, a large stack.
    pub(super) fn linker_flags(&self, is_windows: bool) -> &'static [&'static str] {
        match (is_windows, self.targets_msvc) {
            (false, _) => &["-lm"],
            // MinGW's programs do not find their DLLs unless they are linked statically.
            (true, false) => &["-lm", "-static", "-Wl,--stack=536870912"],
            (true, true) => &["-Wl,/STACK:536870912"],
        }
    }
}

pub(super) fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// A command that would run the source at `path`, if it is in a language that we do not build.
pub fn foreign_command(path: &Path) -> Option<String> {
    let name = path.display();
    Some(match &*extension(path)? {
        "txt" | "in" | "inp" | "out" | "ans" | "dat" | "md" | "json" | "html" => return None,
        "kt" | "scala" => "java -jar solution.jar".into(),
        "jar" => format!("java -jar {name}"),
        "go" => format!("go run {name}"),
        "rb" => format!("ruby {name}"),
        "pl" => format!("perl {name}"),
        "php" => format!("php {name}"),
        "lua" => format!("lua {name}"),
        "sh" => format!("bash {name}"),
        "ts" => "node solution.js".into(),
        "exe" | "cmd" | "bat" => name.to_string(),
        _ => "./solution".into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clang_for_msvc_gets_neither_the_mathematics_library_nor_the_stack_flag_of_mingw() {
        let flags = |target| Tool::from_probe("clang", target).linker_flags(true).join(" ");
        assert_eq!(flags("Target: x86_64-pc-windows-msvc"), "-Wl,/STACK:536870912");
        assert_eq!(flags("Target: x86_64-w64-windows-gnu"), "-lm -static -Wl,--stack=536870912");
    }

    #[test]
    fn an_interpreter_is_run_by_the_path_that_it_prints() {
        let real = std::env::current_exe().unwrap();
        assert_eq!(Tool::from_probe("python3", &format!("{}\n", real.display())).program, real);
        assert_eq!(Tool::from_probe("gcc", "gcc (Debian) 12.2.0").program, "gcc");
    }
}
