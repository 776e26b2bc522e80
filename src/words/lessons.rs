//! The analysis board, the exercises on mistakes, and the player's record.

catalogue! {
    analysis => "Analysis", "복기";
    what_if => "What if", "가정";
    graph_title => "With best play", "최선일 때 점수";
    raise_at(cell) => "Raising {cell}", "{cell} 세우기";
    ends_on(played, score) => "{played} ends on {score}.", "{played} 최종 {score}점.";
    your_try => "Your try: ", "내 시도: ";
    no_best_move => "No move is proved to be best here.", "여기서는 최선으로 증명된 수가 없습니다.";
    best_is => "Best:", "최선:";
    none_better => "No move does better.", "더 좋은 수는 없습니다.";
    leg_ends_on(score) => "The leg ends on {score}.", "이 판은 {score}점으로 끝납니다.";
    gives_away(played, cost) => "{played} gives away {cost}.", "{played} {cost}점 손해.";
    not_longest(played, by) => "{played} is {by} short of the longest chain.", "{played} 가장 긴 연쇄보다 {by}개 적습니다.";
    kept_secret => "Better moves are shown after leg 2.", "더 좋은 수는 2판이 끝나면 보여 줍니다.";
    no_mistakes => "No mistake was found.", "실수를 찾지 못했습니다.";

    why_locked(raised) => "The first lets a raise at {raised} lock the attacker.", "앞의 수 뒤에는 {raised:#} 칸을 세워 가둘 수 있습니다.";
    why_steered(raised, longest) => "The first lets a raise at {raised} hold the next chain to {longest}.", "앞의 수 뒤에 {raised:#} 칸을 세우면 연쇄가 {longest}개뿐입니다.";
    why_shorter(better, played) => "The first topples {played} at once, and the second {better}.", "앞의 수는 {played}개, 뒤의 수는 {better}개를 넘어뜨립니다.";
    why_missed_lock => "The second locks the attacker.", "뒤의 수는 공격수를 가둡니다.";
    why_handed(attack, length) => "The first lets {attack} topple {length} at once.", "앞의 수 뒤에는 {attack} 한 번에 {length}개가 넘어집니다.";

    no_own_mistakes => "There is no proved mistake of yours to practise.", "연습할 만한, 증명된 실수가 없습니다.";
    learn => "practise", "실수 연습";
    still_reviewing => "The review is not ready yet.", "아직 복기하는 중입니다.";
    exercise(number, count) => "Exercise {number} of {count}", "연습 {number}/{count}";
    find_better(played, cost) => "Find a better move than {played}, which gave away {cost}.", "{cost}점을 잃은 수({played})보다 좋은 수를 찾으세요.";
    find_best => "Find the best move.", "최선의 수를 찾으세요.";
    judging => "Judging that move...", "그 수를 따져 보는 중...";
    not_judged => "This position is too large to prove anything about.", "너무 커서 증명할 수 없는 국면입니다.";
    answer_right(score) => "Right! Best play ends on {score}, and so does your move.", "정답! 이 수로도 최선인 {score}점이 됩니다.";
    answer_wrong(cost, again) => "That gives away {cost}. Press {again} to try again.", "{cost}점 손해입니다. {again} 키로 다시 둡니다.";
    exercises_done => "That was the last exercise.", "연습을 모두 마쳤습니다.";

    record_against(opponent) => "Record v {opponent}", "{opponent} 상대 전적";
    record_tally(won, drawn, lost) => "{won} won, {drawn} drawn, {lost} lost", "{won}승 {drawn}무 {lost}패";
    record_par(who, made, legs) => "{who} made par in {made} of {legs}", "{who} 기준 달성 {made}/{legs}";
    record_advice(level) => "You are winning: try {level}.", "이기고 있습니다. 다음 상대: {level}";
    record_of_two(one, wins, other, losses, drawn) => "{one} won {wins}, {other} won {losses}, {drawn} drawn", "{one} {wins}승, {other} {losses}승, {drawn}무";
    record_aided(tally) => "With hints or undo: {tally}", "힌트나 되돌리기: {tally}";
}
