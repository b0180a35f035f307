//! Limits, and what goes wrong around the program.

use std::io::{BufRead, BufReader};

use super::*;

#[test]
fn limits_are_refused_by_name() {
    assert_has(&line(&["solve", "nanro/301/5/"], "")["error"], "from 1 to 300");
    assert_has(&line(&["solve", "-"], "7".repeat(enpitsu::MAX_INPUT + 1))["error"], "over the limit");
    let nested = format!("hukumenzan\n{}A{} = B", "(".repeat(101), ")".repeat(101));
    assert_has(&line(&["solve", "-"], nested)["error"], "100");
}

#[test]
fn an_unreadable_file_does_not_stop_the_batch() {
    let results = lines(&["solve", "no-such-file.txt", UNIQUE], "");
    assert_has(&results[0]["error"], "cannot be read as a file");
    assert_eq!(results[1]["status"], "unique");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(&["generate", "sudoku", "--size", "4x4", "-d", "easy", "-n", "100000000"]).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let puzzle = "slitherlink\ntitle: a\u{1b}[2Jb\u{9b}\u{202e}\nauthor: \u{7}\n[grid]\n33";
    for args in ["solve -", "explain -", "review -", "convert --to text -", "convert --to text --json -", "minimize -"]
    {
        let text = shown(&args.split(' ').collect::<Vec<_>>(), puzzle);
        assert!(text.contains("[2Jb") && !text.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7}']), "{args}: {text:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let output = command(&["solve", UNIQUE]).stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_has(String::from_utf8_lossy(&output.stderr), "No space left");
}

/// A folder with one file in it, and a check that this is still all that is there.
#[cfg(unix)]
fn keeps_the_old_file(attempt: impl FnOnce(&str)) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.pdf");
    std::fs::write(&path, "good").unwrap();
    attempt(path.to_str().unwrap());
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "good");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file() {
    keeps_the_old_file(|path| {
        let limited = ["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_enpitsu")];
        let output = Command::new("sh").args(limited).args(["render", UNIQUE, "-o", path]).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_has(String::from_utf8_lossy(&output.stderr), "cannot write");
    });
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_the_old_file() {
    keeps_the_old_file(|path| {
        let mut child = command(&["book", "-", "-o", path]).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        writeln!(input, "{UNIQUE}").unwrap();
        assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
        // A test run in the background inherits an ignored interrupt. Then the bad line ends the booklet instead.
        let _ = writeln!(input, "slither/ten/1/");
        drop(input);
        assert!(!child.wait().unwrap().success());
    });
}

#[cfg(unix)]
#[test]
fn running_out_of_time_leaves_the_old_file() {
    for verb in ["explain", "render"] {
        keeps_the_old_file(|path| {
            let output = run(&[verb, "--timeout", "0.000001", "slither/90/90/", "-o", path], "");
            assert_eq!(output.status.code(), Some(3));
            assert_has(String::from_utf8_lossy(&output.stderr), "time ran out");
        });
    }
}

#[test]
fn an_error_of_the_whole_run_is_a_json_line() {
    assert_has(&line(&["book", UNIQUE, "-o", "no-such-folder/a.pdf"], "")["error"], "cannot write");
    assert_has(&line(&["book", "slither/ten/1/", "-o", "no-such-folder/a.pdf"], "")["error"], "the width");
    assert_has(&line(&["render", UNIQUE, "-o", "a.gif"], "")["error"], "must end in");
}

#[test]
fn an_allowed_host_is_a_name_and_no_address() {
    assert_has(shown(&["serve", "--allow-host", "http://a.example"], ""), "expected a host name");
}
