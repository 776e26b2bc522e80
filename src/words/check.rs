//! The report on someone's own program.

catalogue! {
    shrinking(values) => "failed; shrinking, now {values} values", "실패한 입력을 줄이는 중, 현재 값 {values}개";
    case_skipped => "this case is skipped, as it is of the other problem or past BOJ's limits", "다른 문제의 입력이거나 백준의 제한을 넘어서 건너뜁니다";
    passed(inputs, slowest, seed) => "Passed all {inputs} inputs tried. The slowest took {slowest} s. Seed {seed}.", "시험한 입력 {inputs}개를 모두 통과했습니다. 가장 오래 걸린 것은 {slowest}초, 시드는 {seed}입니다.";
    failed_on(verdict, number, seed) => "{verdict} on input {number}, with seed {seed}.", "{verdict}: {number}번째 입력, 시드 {seed}";
    wrong_answer => "Wrong answer", "틀렸습니다";
    crashed(status) => "Crash ({status})", "런타임 에러({status})";
    time_limit(seconds) => "Time limit of {seconds} s exceeded", "시간 초과({seconds}초)";
    too_much_output => "Too much output", "출력 초과";
    cannot_start(command, cause) => "Cannot start {command}: {cause}", "실행할 수 없습니다: {command}: {cause}";
    block_input => "The smallest input found that fails so:", "같은 방식으로 실패하는 가장 작은 입력:";
    block_expected => "Expected output:", "정답:";
    block_output => "Your output:", "프로그램의 출력:";
    block_errors => "The end of its standard error:", "표준 오류의 끝부분:";
    nothing => "(nothing)", "(없음)";
    more_lines(count) => "(and {count} more lines)", "({count}줄 생략)";
    part_at_round(round) => "The outputs first part at round {round}.", "{round}라운드에서 처음 달라집니다.";
    part_at_skill(skill) => "The outputs first part at skill {skill}.", "{skill}번째 기술에서 처음 달라집니다.";
    likely_mistake(mistake) => "Likely mistake: {mistake}", "짐작되는 실수: {mistake}";
    show_it => "Show it on screen?", "화면으로 볼까요?";
    program_says(theirs, ours) => "If the input ends here, your program prints {theirs}, and the right score is {ours}.", "입력이 여기서 끝나면 프로그램의 점수는 {theirs}, 정답은 {ours}입니다.";
    program_says_and_marks(theirs, ours) => "After this round your program has {theirs}, and the right score is {ours}. It has the crossed cells wrong.", "이 라운드 뒤 프로그램의 점수는 {theirs}, 정답은 {ours}입니다. 가위표가 붙은 칸의 상태가 틀렸습니다.";

    misread_shorter_reach => "a shorter reach replaces a longer one. Keep the greater of the reach that is left and the new domino's.", "짧은 도달 거리가 긴 것을 덮어씁니다. 남은 거리와 새 도미노의 거리 중 큰 쪽을 유지하세요.";
    misread_fallen_starts => "an attack on a fallen cell still starts a chain. It should change nothing.", "이미 넘어진 칸을 공격해도 연쇄가 시작됩니다. 아무 일도 없어야 합니다.";
    misread_fallen_scores => "an attack on a fallen cell still scores. It should change nothing.", "이미 넘어진 칸을 공격해도 점수를 얻습니다. 아무 일도 없어야 합니다.";
    misread_gap_stops => "a fallen cell stops the chain. The chain goes on over it, as far as it reaches.", "넘어진 칸에서 연쇄가 멈춥니다. 닿는 거리 안이면 그 칸을 지나 이어져야 합니다.";
    misread_gap_adds => "a fallen cell adds its reach. Only a domino that falls now carries the chain.", "이미 넘어진 칸의 높이가 도달 거리에 반영됩니다. 지금 넘어지는 도미노만 연쇄를 잇습니다.";
    misread_gap_is_free => "a fallen cell uses up no distance. It counts as one cell, like any other.", "넘어진 칸을 거리에 넣지 않습니다. 넘어진 칸도 한 칸으로 셉니다.";
    misread_gap_scores => "a fallen cell in a chain scores again. Only standing dominoes score.", "연쇄가 지나간 넘어진 칸도 점수로 셉니다. 서 있던 도미노만 점수가 됩니다.";
    misread_reach_is_height => "reach is K, not K-1. A domino of height K reaches only the next K-1 cells.", "K-1칸이 아니라 K칸까지 닿습니다. 높이가 K이면 다음 K-1칸까지만 닿습니다.";
    misread_no_relay => "only the pushed domino's reach counts. Each one that falls carries the chain on.", "처음 민 도미노의 거리만 씁니다. 넘어지는 도미노마다 연쇄를 이어 갑니다.";
    misread_raise_costs => "a raise takes a point away. The score never goes down.", "수비수가 세우면 점수가 깎입니다. 점수는 줄지 않습니다.";
    misread_north => "north and south are swapped. N is up, towards row 1.", "남북이 뒤바뀌었습니다. N은 1행 쪽인 위입니다.";
    misread_one_stack => "one stack serves both pairs. L and S wait separately, and their pairs may cross.", "두 쌍을 스택 하나로 처리합니다. L과 S는 따로 세어야 하고, 두 쌍은 엇갈려도 됩니다.";
    misread_goes_on => "it goes on after a break. Nothing fires after a finisher with no lead-in.", "끊긴 뒤에도 계속 셉니다. 사전 기술 없는 본 기술 뒤로는 아무것도 발동하지 않습니다.";
    misread_lead_ins_score => "lead-ins score. A pair scores 1, when its finisher fires.", "사전 기술도 횟수로 셉니다. 한 쌍은 본 기술이 발동할 때 1회입니다.";
    misread_no_adding => "lead-ins do not add up. Two waiting lead-ins serve two finishers, so count them.", "사전 기술이 쌓이지 않습니다. 두 번 썼으면 본 기술도 두 번 발동하므로 개수를 세어야 합니다.";
    misread_kept => "a lead-in is not used up. Each serves one finisher.", "사전 기술이 소모되지 않습니다. 하나는 본 기술 한 번에만 쓰입니다.";
    misread_break_loses => "a break loses the whole score. What fired before it still counts.", "끊기면 0회로 칩니다. 끊기기 전에 발동한 것은 그대로 셉니다.";
}
