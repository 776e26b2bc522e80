//! Playing, replaying and reviewing dominoes.

catalogue! {
    player(number) => "Player {number}", "플레이어 {number}";
    computer(number) => "Computer {number}", "컴퓨터 {number}";
    attacks => "attacks", "공격수";
    defends => "defends", "수비수";
    east => "east", "동쪽";
    west => "west", "서쪽";
    south => "south", "남쪽";
    north => "north", "북쪽";
    score(score) => "Score {score}", "점수 {score}";
    to_beat(score) => "To beat: {score}", "상대 기록 {score}";
    goal_reach(par) => "Reach {par}", "{par}점 내기";
    goal_hold(par) => "Hold to {par}", "{par}점으로 막기";
    leg_of(leg, legs) => "Leg {leg} of {legs}", "{leg}/{legs}판";
    leg_short(leg) => "Leg {leg}", "{leg}판";
    round_of(round, rounds) => "Round {round} of {rounds}", "{round}/{rounds}라운드";
    round_short(round, rounds) => "R {round}/{rounds}", "{round}/{rounds}R";
    step_of(step, steps) => "Step {step} of {steps}", "{step}/{steps}단계";
    moves => "Moves", "기록";
    raised_short(cell) => "raised {cell}", "{cell} 세움";
    passed_short(cell) => "passed {cell}", "{cell} 헛수";

    to_attack(key) => "attacks: pick a standing domino with {key}.", "공격수 차례: 서 있는 도미노를 {key}로 고르세요.";
    to_attack_short => "attacks: pick one", "공격: 하나 고르기";
    to_aim => "attacks: press an arrow to topple it.", "공격수 차례: 방향키로 쓰러뜨리세요.";
    to_aim_short => "press an arrow", "방향키 누르기";
    to_defend(key) => "defends: stand a fallen domino up with {key}.", "수비수 차례: 쓰러진 도미노를 {key}로 세우세요.";
    to_defend_short => "defends: raise one", "수비: 하나 세우기";
    chains_from(cell) => "From {cell}:", "{cell}에서:";
    thinking => "is thinking...", "생각 중...";
    paused(key) => "waits for {key}.", "{key}로 계속";
    wait_for_computer => "It is the computer's turn.", "컴퓨터 차례입니다.";
    already_down(cell) => "{cell} is already down. Pick a standing domino (S).", "{cell} 칸은 이미 쓰러져 있습니다. 서 있는 도미노(S)를 고르세요.";
    already_standing(cell) => "{cell} is already standing. Pick a fallen domino (F).", "{cell} 칸은 이미 서 있습니다. 쓰러진 도미노(F)를 고르세요.";

    big_chain => "Big chain!", "대형 연쇄!";
    pushed(who, cell, way, count) => "{who} pushed {cell} {way} and toppled {count}.", "{who}: {cell}에서 {way}으로 밀어 {count}개를 쓰러뜨렸습니다.";
    crossed(gaps) => "It carried over {gaps} already down.", "이미 쓰러진 {gaps}칸을 건너뛰었습니다.";
    stopped_at_edge => "The edge stopped it.", "가장자리에서 멈췄습니다.";
    stopped_short(height, by, cell) => "The {height} at {by} falls short of {cell}.", "{by}의 도미노(높이 {height})는 {cell}까지 닿지 않습니다.";
    pushed_fallen(who, cell) => "{who} pushed {cell}, which was already down, so nothing changed.", "{who}: 이미 쓰러진 {cell} 칸을 밀어서 아무 일도 없었습니다.";
    raised(who, cell, height) => "{who} stood the {height} at {cell} back up.", "{who}: {cell}의 도미노(높이 {height})를 다시 세웠습니다.";
    raised_standing(who, cell) => "{who} chose {cell}, which was standing, so nothing changed.", "{who}: 이미 서 있는 {cell} 칸을 골라서 아무 일도 없었습니다.";

    swap_roles => "Leg 1 is over. Swap roles!", "1판 끝. 역할을 바꾸세요!";
    scored(who, score) => "{who} scored {score}.", "{who}: {score}점";
    must_beat(who, score) => "{who} now attacks and must beat {score}.", "다음 공격수 {who}, {score}점을 넘기세요.";
    start_second_leg => "start leg 2", "2판 시작";
    wins(who) => "{who} wins!", "{who} 승리!";
    draw => "A draw", "무승부";
    game_over => "Game over", "게임 끝";
    rematch => "rematch", "재대결";
    recording_kept(path) => "{path} keeps the finished match. The rematch is not recorded there.", "{path} 파일에는 끝난 경기가 남고, 재대결은 기록하지 않습니다.";
    solved => "Solved!", "성공!";
    not_solved => "Not quite", "아쉽습니다";
    against_par(score, par) => "The attacker scored {score}. Par is {par}.", "공격수 점수 {score}점, 기준 {par}점";
    more_puzzles => "more puzzles", "다음 퍼즐";
    try_again => "try again", "다시 도전";

    raising(cell) => "raising {cell}", "{cell} 세우기";
    hint_pending => "Looking for the best move...", "최선의 수를 찾는 중...";
    hint_proved(best, score) => "Best, proved: {best}. With perfect play the leg ends on {score}.", "최선의 수(증명됨): {best}. 서로 최선으로 두면 {score}점으로 끝납니다.";
    hint_estimated(best, score, attacks) => "Best, estimated: {best}. The score would be {score} at attack {attacks} from now.", "최선의 수(추정): {best}. 앞으로 {attacks}번 공격하면 {score}점입니다.";

    replay_intro(step, watch) => "Every domino is standing. Press {step} to step, or {watch} to watch.", "도미노가 모두 서 있습니다. {step}로 한 단계씩, {watch}로 이어서 보세요.";
    no_moves_yet(key) => "This board has no moves yet. Press {key} to play it.", "아직 둔 수가 없는 게임판입니다. {key}를 눌러 시작하세요.";
    final_score(score) => "Final score: {score}.", "최종 점수는 {score}점입니다.";
    reviewing => "Reviewing the game...", "복기하는 중...";
    value_proved(value) => "Best play from here ends on {value} (proved).", "여기서부터 최선으로 두면 {value}점입니다(증명됨).";
    value_estimated(value) => "Best play from here ends near {value} (estimated).", "여기서부터 최선으로 두면 약 {value}점입니다(추정).";
    mistakes_found(count) => "Mistakes: {count}.", "실수는 {count}번입니다.";
    no_more_mistakes => "There are no more mistakes that way.", "그쪽에는 실수가 더 없습니다.";
    attack_mistake(count, better, by) => "Mistake: toppled {count}, but {better} was worth {by} more by the end.", "실수: {count}개를 쓰러뜨렸지만, {better} 공격이면 끝에 {by}점을 더 얻었습니다.";
    attack_mistake_estimated(count, better, by) => "Likely mistake (estimated): toppled {count}, but {better} topples {by} more.", "실수로 추정: {count}개를 쓰러뜨렸지만, {better} 공격이면 {by}개가 더 쓰러집니다.";
    defence_mistake(cell, better, by) => "Mistake: raised {cell}, but {better} gave away {by} less by the end.", "실수: {cell} 칸을 세웠지만, {better}를 골랐다면 끝에 {by}점을 덜 내줬습니다.";
}
