//! The start screen, the dialogs, the settings and the editor.

catalogue! {
    dominoes => "Dominoes", "도미노";
    combo => "Combo", "콤보";
    too_small(columns, rows, quit) => "Make the terminal at least {columns}x{rows}, or press {quit} to quit.", "터미널을 {columns}x{rows} 이상으로 키우세요. 끝내려면 {quit}를 누르세요.";
    worker_died(cause) => "A background task failed, and the game goes on: {cause}", "백그라운드 작업이 실패했지만 게임은 계속됩니다: {cause}";

    tagline => "One topples. One stands them back up.", "한 명은 넘어뜨리고, 한 명은 세웁니다.";
    how_to_play =>
        "Push a domino: a 3 reaches the next two cells, a 1 reaches none. Each that falls scores. Your rival stands one back up. Then swap roles, and beat the score.",
        "도미노를 미세요. 높이 3은 두 칸 앞까지 닿고 1은 닿지 않습니다. 넘어진 만큼 점수를 얻고, 상대는 하나를 다시 세웁니다. 그다음 역할을 바꿔 겨룹니다.";
    rules => "How to play", "게임 방법";
    rule_push => "Push a domino. A 3 reaches the next two cells, a 1 reaches none. Each that falls scores.", "도미노를 미세요. 높이 3은 두 칸 앞까지 닿고 1은 닿지 않습니다. 넘어진 만큼 점수를 얻습니다.";
    rule_raise => "Your rival must stand one back up, and it can score again.", "상대는 하나를 반드시 다시 세우고, 그것도 다시 점수가 됩니다.";
    rule_swap => "After the last round, swap roles. The higher score wins.", "라운드가 끝나면 역할을 바꿉니다. 점수가 높은 쪽이 이깁니다.";
    rule_par => "Par is what perfect play scores. The longest chain seldom gets you there.", "기준 점수는 서로 완벽하게 둘 때의 점수입니다. 가장 긴 연쇄만 노려서는 닿기 어렵습니다.";
    deal_number => "Deal number", "딜 번호";
    random_board => "random", "무작위";
    casual => "casual", "가벼움";
    tough => "tough", "까다로움";
    play => "Play", "게임 시작";
    continue_game => "Continue", "이어 하기";
    nothing_to_continue => "There is no unfinished game to continue.", "이어 할 게임이 없습니다.";
    open_title => "Open a scenario", "입력이나 게임 열기";
    learn_and_puzzles => "Tutorial and puzzles", "튜토리얼과 퍼즐";
    editor => "Editor", "편집기";
    settings => "Settings", "설정";
    new_match => "New match", "새 경기";
    size => "Size", "크기";
    rounds => "Rounds", "라운드";
    legs => "Legs", "판 수";
    name => "Name", "이름";
    human => "human", "사람";
    easy => "easy", "쉬움";
    normal => "normal", "보통";
    hard => "hard", "어려움";
    versus(one, two) => "{one} v {two}", "{one} 대 {two}";

    bundled => "Examples", "예제";
    puzzles => "Puzzles", "퍼즐";
    recent_games => "Recent games", "최근 게임";
    older_games => "Older games", "지난 게임";
    delete_game(game, date) => "Delete this game for good? {game}, {date}", "이 게임을 완전히 지울까요? {game}, {date}";
    only_games_are_deleted => "Only a saved game can be deleted here.", "여기서는 저장된 게임만 지울 수 있습니다.";
    kind_dominoes(size, rounds) => "Dominoes {size}, R={rounds}", "도미노 {size}, {rounds}라운드";
    kind_combo(skills) => "Combo of {skills}", "콤보, 기술 {skills}개";
    case_count(count) => "{count} cases", "입력 {count}개";
    cases_in(name) => "Cases in {name}", "{name}의 입력";
    cases_guide(count, previous, next, list) => "There are {count} cases. {previous} and {next} move between them, and {list} lists them.", "입력이 {count}개 있습니다. {previous} {next} 키로 옮겨 다니고, {list} 키로 목록을 봅니다.";
    no_other_cases => "There are no other cases here.", "다른 입력이 없습니다.";
    at_line(line) => "Line {line}", "{line}번째 줄";
    answer_is(answer) => "answer {answer}", "정답 {answer}";
    answer_differs(answer) => "answer {answer}, not as given", "정답 {answer}, 적힌 것과 다름";
    unfinished => "unfinished", "끝나지 않음";
    type_a_path => "Type a path...", "경로 직접 입력...";
    paste_to_open => "You can also paste a test input, or drop a file, on any screen.", "어느 화면에서든 테스트 입력을 붙여 넣거나 파일을 끌어다 놓아도 됩니다.";
    pasted_text => "pasted text", "붙여 넣은 글";
    cannot_open => "Cannot open this", "열 수 없습니다";
    grade_tutorial => "Tutorial", "튜토리얼";
    grade_easy => "Easy", "쉬움";
    grade_medium => "Medium", "보통";
    grade_hard => "Hard", "어려움";

    go_to_cell => "Go to cell", "칸으로 가기";
    go_to_step => "Go to step", "단계로 가기";
    save_as => "Save as", "파일로 저장";
    ask_cell(rows, cols) => "Type a row and a column, from 1,1 to {rows},{cols}.", "행과 열을 1,1부터 {rows},{cols} 사이로 입력하세요.";
    ask_number(least, most) => "Type a number from {least} to {most}.", "{least}부터 {most}까지의 수를 입력하세요.";
    ask_size(most) => "Type rows x columns, as in 6x8, each up to {most}.", "6x8처럼 행x열로 입력하세요. 각각 {most}까지입니다.";
    ask_name => "Type a name, or leave it empty.", "이름을 입력하거나 비워 두세요.";
    ask_path => "Type the path of a file or a folder.", "파일이나 폴더의 경로를 입력하세요.";
    ask_file_name => "Type a file name, as in game.txt.", "game.txt처럼 파일 이름을 입력하세요.";
    refused(wanted) => "That will not do. {wanted}", "올바르지 않습니다. {wanted}";
    are_you_sure => "Are you sure?", "확인";
    replace_file(path) => "{path} already exists. Replace it? Any comments or other text in it would be lost.", "{path} 파일이 이미 있습니다. 덮어쓸까요? 그 안의 주석이나 다른 내용은 사라집니다.";
    saved_to(path) => "Saved to {path}", "저장했습니다: {path}";
    nothing_to_undo => "There is nothing to undo.", "되돌릴 것이 없습니다.";
    nothing_to_redo => "There is nothing to redo.", "다시 실행할 것이 없습니다.";

    theme => "Theme", "테마";
    theme_terminal => "terminal", "터미널";
    theme_dark => "dark", "어둡게";
    theme_light => "light", "밝게";
    theme_colour_blind => "colour-blind", "색각 보정";
    theme_mono => "mono", "흑백";
    language => "Language", "언어";
    own_name => "English", "한국어";
    autoplay_speed => "Autoplay speed", "자동 재생 속도";
    per_second(steps) => "{steps}/s", "초당 {steps}";
    animation => "Animation", "애니메이션";
    mouse => "Mouse", "마우스";
    ascii_only => "ASCII only", "ASCII 그림만 사용";
    on => "on", "켬";
    off => "off", "끔";

    board => "Board", "게임판";
    randomise => "Randomise", "무작위로 채우기";
    editor_help => "Type 1 to 5 over the grid, or paste a scenario.", "1부터 5까지 입력해 높이를 바꾸거나, 게임판을 붙여 넣으세요.";
    editor_help_short => "Type 1 to 5, or paste.", "1~5 입력, 붙여 넣기";
    solving => "Solving...", "푸는 중...";
    value_exact(value) => "Perfect play scores {value}.", "최선으로 두면 {value}점입니다.";
    value_between(low, high) => "Perfect play scores {low} to {high}.", "최선으로 두면 {low}~{high}점입니다.";
    has_moves(count) => "Moves with this board: {count}", "기록된 수: {count}";
    drop_moves(count) => "This board has moves ({count}), which will not fit a changed one. Drop them?", "이 게임판에는 수가 {count}개 기록되어 있습니다. 게임판을 고치면 맞지 않게 됩니다. 수를 지울까요?";
    quit_not_autosaved => "Autosave is off, so your work would be lost. Quit anyway?", "자동 저장이 안 되어 하던 내용이 사라집니다. 그래도 끝낼까요?";
    draft_recalled => "This is the board that you had not saved last time.", "지난번에 저장하지 않은 게임판을 불러왔습니다.";
    quit_unsaved => "The board in the editor is not saved. Quit anyway?", "편집기의 게임판을 저장하지 않았습니다. 그래도 끝낼까요?";
}
