//! The CPU time of another program.

use std::io::Write;
use std::process::{Command, Stdio};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

/// The seconds that `program` takes on `input`, or `None` if it is not installed.
pub fn run(program: &str, arguments: &[&str], input: &str) -> Option<f64> {
    let before = children_cpu_seconds();
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = command.spawn().ok()?;
    child.stdin.take()?.write_all(input.as_bytes()).expect("it reads its input");
    assert!(child.wait().is_ok_and(|status| status.success()), "{program} failed");
    Some(children_cpu_seconds() - before)
}

fn children_cpu_seconds() -> f64 {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("resource usage can be read");
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
}
