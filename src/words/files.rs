//! Diagnostics, and messages about reading and writing files.

catalogue! {
    error => "error", "오류";
    warning => "warning", "경고";
    hint => "hint", "힌트";

    expected(wanted, particle, found) => "expected {wanted}, found `{found}`", "여기에는 `{found}` 대신 {wanted}{particle} 와야 합니다";
    expected_before_end_of_line(wanted, particle) => "expected {wanted}, found the end of the line", "{wanted}{particle} 더 있어야 하는데 줄이 끝났습니다";
    expected_before_end_of_file(wanted, particle) => "expected {wanted}, found the end of the file", "{wanted}{particle} 더 있어야 하는데 파일이 끝났습니다";
    end_of_line => "the end of the line", "줄바꿈";
    no_example => "this looks like the page of a problem, but it has no example in it; copy its sample input too", "문제 페이지인 것 같은데 예제가 들어 있지 않습니다. 예제 입력도 함께 복사하세요";
    a_scenario => "`N M R` for dominoes, or a count and skills for a combo", "도미노의 `N M R`, 또는 콤보의 기술 개수와 기술";
    a_row_count(limit) => "the number of rows, from 1 to the limit of {limit}", "행의 개수(1부터 한도인 {limit}까지)";
    a_column_count(limit) => "the number of columns, from 1 to the limit of {limit}", "열의 개수(1부터 한도인 {limit}까지)";
    a_round_count(limit) => "the number of rounds, from 1 to the limit of {limit}", "라운드 수(1부터 한도인 {limit}까지)";
    a_skill_count(limit) => "the number of skills, from 1 to the limit of {limit}", "기술의 개수(1부터 한도인 {limit}까지)";
    a_height => "a height from 1 to 5", "높이(1부터 5까지)";
    a_row_of_heights(row) => "the heights of row {row}", "{row}행의 높이";
    a_row(last) => "a row from 1 to {last}", "행 번호(1부터 {last}까지)";
    a_column(last) => "a column from 1 to {last}", "열 번호(1부터 {last}까지)";
    a_direction => "a direction (E, W, S or N)", "방향(E, W, S, N)";
    a_skill => "a skill (1-9, L, R, S or K)", "기술(1-9, L, R, S, K)";
    one_of(values) => "one of: {values}", "{values} 중 하나";
    a_number => "a whole number", "0 이상의 정수";
    no_more_moves => "no move here, as it does not fit the rounds and legs of this game", "이 게임의 라운드와 판 수에 맞게 수의 끝";

    row_length(row, wanted, found) => "expected row {row} to have length {wanted}, found length {found}", "{row}행에는 높이가 {wanted}개 있어야 하는데 {found}개 있습니다";
    an_attack(round, rounds) => "the attack of round {round} of {rounds}", "{rounds}라운드 중 {round}라운드의 공격";
    a_defence(round, rounds) => "the defence of round {round} of {rounds}", "{rounds}라운드 중 {round}라운드의 수비";
    skill_count(wanted, found) => "expected as many skills as the count says ({wanted}), found {found}", "기술이 {wanted}개 있어야 하는데 {found}개 있습니다";
    too_many_skills(limit) => "found more skills than the limit of {limit}", "기술이 한도인 {limit}개보다 많습니다";
    too_large(limit) => "the input is larger than the limit of {limit} MiB", "입력이 한도인 {limit} MiB보다 큽니다";
    count_or_skills => "found only a number, which could be the count or the skills; expected both", "숫자 하나뿐이어서 기술의 개수인지 기술인지 알 수 없습니다";
    game_or_skills => "this could be a count and that many skills, or a domino game that stops short", "개수와 기술인지, 중간에 끊긴 도미노 게임인지 알 수 없습니다";
    not_utf8 => "these bytes are not UTF-8; save the file as UTF-8", "UTF-8이 아닌 글자입니다. 파일을 UTF-8로 저장하세요";
    no_count => "these skills have no count, so this line alone is read as a combo", "기술의 개수가 없어서 이 줄만 콤보 하나로 읽습니다";
    stray => "this line is part of no case, and is ignored", "이 줄은 어느 입력에도 속하지 않아 무시합니다";
    stray_skills(length) => "these look like {length} skills, but no count of {length} stands before them, so they are ignored", "기술 {length}개로 보이지만 바로 앞에 맞는 개수가 없어서 무시합니다";
    line_numbers(last) => "the numbers 1 to {last} that start here are taken for line numbers, and are ignored", "여기서 시작하는 1부터 {last}까지의 숫자는 줄 번호로 보고 무시합니다";
    too_long_to_search(line) => "the text is past the limit of what is searched for cases, so it is ignored from line {line} on", "입력을 찾는 한도를 넘어 {line}번째 줄부터는 무시합니다";
    too_many_lines(most, line) => "the text has more than the limit of {most} lines or parts of lines outside its cases, so it is ignored from line {line} on", "입력이 아닌 줄이나 조각이 한도인 {most}개를 넘어 {line}번째 줄부터는 무시합니다";
    too_many_cases(most, line) => "the text has more than the limit of {most} cases, so it is ignored from line {line} on", "입력이 한도인 {most}개를 넘어 {line}번째 줄부터는 무시합니다";
    touches => "this line is not a move, so the game stops above it", "이 줄은 수가 아니어서 게임을 그 위까지만 읽습니다";
    more_cases(count) => "there are {count} cases, and the second starts here; `--all` answers each, and `--case N` picks one", "입력이 {count}개 있고 둘째는 여기서 시작합니다. `--all`은 모두, `--case N`은 하나를 고릅니다";
    other_answer(given, ours) => "the text gives {given} as the answer, but the rules give {ours}", "적힌 정답은 {given}점이지만 규칙대로 하면 {ours}점입니다";
    other_row(row) => "row {row} of the answer in the text differs from what the rules give", "적힌 정답의 {row}행이 규칙대로 한 결과와 다릅니다";
    no_such_case(path, wanted, count) => "{path} has no case {wanted}; its last is case {count}", "{path} 파일에는 {wanted}번 입력이 없습니다. {count}번이 마지막입니다";
    newer_format(found, known) => "this file has format {found}, and this topple reads formats up to {known}", "이 파일은 형식 {found}인데, 이 topple은 형식 {known}까지만 읽습니다";
    second_board(rows) => "a second board needs `# legs: 2` and one `# board-2:` line for each of the {rows} rows", "둘째 게임판에는 `# legs: 2`와 행마다 한 줄씩 `# board-2:` {rows}줄이 필요합니다";
    breaks_follow(raised, row, col) => "this attack breaks the follow rule: after the raise at {raised}, it must be in row {row} or column {col}", "따라가기 규칙에 어긋나는 공격입니다. {raised:#} 칸을 세운 뒤에는 {row}행이나 {col}열에서 밀어야 합니다";
    follow_and_pass => "a game cannot both have the follow rule and allow passing", "따라가기 규칙과 패스 허용은 함께 쓸 수 없습니다";
    follow_ignored => "this is read as a classic game, as `# follow` counts only below `# topple-format: 3`", "`# follow`는 `# topple-format: 3` 아래에서만 유효해서 클래식 게임으로 읽습니다";
    too_many_given(moves) => "more moves are given than the {moves} that the file has, so the puzzle starts after those", "파일에 있는 {moves}수보다 많은 수가 주어져서, 있는 수 다음부터 퍼즐을 시작합니다";

    hint_zero_based => "rows and columns count from 1, not 0", "행과 열은 0이 아니라 1부터 셉니다";
    hint_swapped_cell => "the row comes first, then the column; are they swapped?", "행을 먼저, 열을 나중에 씁니다. 순서가 바뀌지 않았나요?";
    hint_swapped_size => "the first line gives rows, then columns; are they swapped?", "첫 줄에는 행, 열의 개수를 차례로 씁니다. 순서가 바뀌지 않았나요?";
    hint_missing_defence => "each attack is followed by a defence, which has no direction", "공격 다음에는 방향이 없는 수비가 와야 합니다";
    hint_count_first => "write the count on one line and the skills on the next", "첫 줄에 기술의 개수를, 다음 줄에 기술을 쓰세요";
    hint_number_apart => "a number that stands apart from the skills is not counted among them; if it is skills, write them all as one word", "기술과 떨어져 있는 숫자는 기술로 세지 않습니다. 기술이라면 모두 붙여 쓰세요";
    hint_korean_layout => "this was typed on a Korean layout; switch it to English and type it again", "한글 자판으로 입력되었습니다. 한/영 키를 누르고 다시 입력하세요";
    hint_play_on => "`topple play FILE` continues an unfinished game", "끝나지 않은 게임은 `topple play FILE`로 이어서 할 수 있습니다";
    hint_upgrade => "a newer topple will open it", "topple을 새 버전으로 올리면 열 수 있습니다";

    cannot_read(path, cause) => "cannot read {path}: {cause}", "{path} 파일을 읽을 수 없습니다: {cause}";
    cannot_write(path, cause) => "cannot write {path}: {cause}", "{path} 파일에 쓸 수 없습니다: {cause}";
    not_found => "there is no such file or folder", "파일이나 폴더가 없습니다";
    no_permission => "permission is denied", "권한이 없습니다";
    is_a_folder => "it is a folder", "폴더입니다";
    not_a_folder => "part of the path is not a folder", "경로 중간에 폴더가 아닌 것이 있습니다";
    not_a_plain_file => "it is not an ordinary file", "일반 파일이 아닙니다";
    disk_full => "the disk is full", "디스크가 가득 찼습니다";
    file_too_large => "it would be larger than this system allows", "시스템이 허용하는 크기보다 커집니다";
    file_in_use => "another window or program is using it", "다른 창이나 프로그램이 쓰고 있습니다";
    damaged_or_newer => "it is damaged, or from a later topple", "손상되었거나 더 새로운 topple의 파일입니다";
    no_home => "there is no home folder", "홈 폴더가 없습니다";
    game_in_use => "That game is open in another window.", "그 게임은 다른 창에서 열려 있습니다.";
    autosave_set_aside(path) => "A damaged autosave was set aside as {path}", "손상된 자동 저장 파일을 따로 옮겼습니다: {path}";
    not_autosaved(cause) => "Autosave is off, so save your work to a file ({cause}).", "자동 저장이 안 됩니다. 내용을 남기려면 파일로 저장하세요({cause}).";
    settings_left_alone(cause) => "The settings file is left as it is ({cause}).", "설정 파일은 그대로 둡니다({cause}).";
    setting_ignored(key, place, cause) => "The setting `{key}` is ignored ({place}: {cause}).", "`{key}` 설정은 무시합니다({place}: {cause}).";
    match_will_count(cause) => "The match will be counted once the record can be written ({cause}).", "전적을 쓸 수 있게 되면 이 경기를 반영합니다({cause}).";
    read_only_disk => "the disk is read-only", "읽기 전용 디스크입니다";
}
