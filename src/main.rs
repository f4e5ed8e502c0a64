//! The `hoofprint` command.

fn main() -> std::process::ExitCode {
    hoofprint::run_command()
}
