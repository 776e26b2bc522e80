//! What the commands say on standard error.

catalogue! {
    not_a_terminal =>
        "standard output is not a terminal, so there is no screen to draw on; `topple judge FILE` prints the answer as text",
        "표준 출력이 터미널이 아니어서 화면을 그릴 수 없습니다. `topple judge FILE`은 정답을 글로 출력합니다";
    no_keyboard => "no key can reach topple, as its input is not a terminal; in Git Bash run `winpty topple` or use Windows Terminal, and give `-t` to ssh or `-it` to docker", "입력이 터미널이 아니어서 키를 받을 수 없습니다. Git Bash에서는 `winpty topple`로 실행하거나 Windows 터미널을 쓰고, ssh에는 `-t`, docker에는 `-it`를 붙이세요";
    dumb_terminal => "this terminal (TERM=dumb) cannot draw a screen; `topple judge FILE` prints the answer as text", "이 터미널(TERM=dumb)에는 화면을 그릴 수 없습니다. `topple judge FILE`은 정답을 글로 출력합니다";
    terminal_failed(cause) => "cannot use the terminal: {cause}", "터미널을 쓸 수 없습니다: {cause}";
    needs_dominoes(path) => "{path} is a combo, and this command needs dominoes; try `topple combo`", "{path} 파일은 콤보인데 이 명령에는 도미노가 필요합니다. `topple combo`를 써 보세요";
    needs_combo(path) => "{path} is a domino game, and this command needs skills; try `topple FILE`", "{path} 파일은 도미노 게임인데 이 명령에는 기술이 필요합니다. `topple FILE`을 써 보세요";
    moves_do_not_fit => "the moves in this file do not fit the `--rounds` and `--legs` given", "이 파일의 수는 지정한 `--rounds`, `--legs`와 맞지 않습니다";
    waiting_for_input => "Paste a scenario, then press Ctrl-D on a new line (Ctrl-Z on Windows).", "입력을 붙여 넣고 새 줄에서 Ctrl-D를 누르세요(Windows는 Ctrl-Z).";
    solve_progress(low, high) => "the value is from {low} to {high}; Ctrl-C stops", "값은 {low} 이상 {high} 이하, Ctrl-C로 중단";
    solve_stopped(low, high) => "not solved: the value is proved to be from {low} to {high}", "끝까지 풀지 못했습니다. 값이 {low} 이상 {high} 이하인 것까지 증명했습니다";
    line_cut_short => "the value is exact, but the line of play was cut short", "값은 정확하지만 최선의 수순은 중간에 끊겼습니다";
}
