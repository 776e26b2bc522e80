//! What keys do, and the help page.

catalogue! {
    right_arrow => "Right", "오른쪽 키";
    key_move => "move", "이동";
    key_digits => "row, column", "행, 열";
    key_next_cell => "next", "다음 칸";
    key_pick => "pick", "고르기";
    key_unpick => "put the domino back", "고르기 취소";
    key_topple => "topple", "넘어뜨리기";
    key_topple_at_once => "pick and topple at once", "고르면서 바로 넘어뜨리기";
    key_raise => "stand up", "세우기";
    key_go_on => "go on", "계속";
    key_pause => "pause or resume two computers", "컴퓨터끼리의 대결 멈춤/재개";
    key_cancel => "cancel", "취소";
    key_choose => "choose", "선택";
    key_change => "change", "바꾸기";
    key_select => "go", "실행";
    key_continue => "continue the last game", "하던 게임 이어 하기";
    key_path => "type a path", "경로 입력";
    key_scroll => "scroll", "스크롤";
    key_close => "close", "닫기";
    key_done => "done", "완료";
    key_erase => "erase", "지우기";
    key_clear => "clear", "모두 지우기";
    key_yes => "yes", "예";
    key_no => "no", "아니요";
    key_step => "step", "한 단계";
    key_mistakes => "mistakes", "실수 찾기";
    key_learn => "learn", "배우기";
    key_harder => "play the next level", "한 단계 위 상대와 하기";
    key_flip => "flip", "비교";
    key_answer => "answer", "답 보기";
    key_next_exercise => "next", "다음";
    key_retry => "retry", "다시 두기";
    key_autoplay => "autoplay", "자동 재생";
    key_break => "break", "끊긴 곳";
    key_partner => "partner", "짝";
    key_next_break => "next break", "다음 끊김";
    key_row => "a row up or down", "한 줄 위아래로";
    key_start_typing => "type afresh", "새로 입력";
    key_type => "edit", "편집";
    key_repair => "fix", "고치기";
    key_play_on => "play on", "여기서부터 플레이";
    key_play => "play", "시작";
    key_review => "review", "복기";
    key_go_to_step => "go to step", "단계로 가기";
    key_go_to_cell => "go to cell", "칸으로 가기";
    key_speed => "speed", "속도";
    key_pan => "scroll the board", "게임판 스크롤";
    key_height => "height", "높이";
    key_size => "size", "크기";
    key_rounds => "rounds", "라운드";
    key_rule => "classic or follow", "클래식/따라가기";
    key_randomise => "random", "무작위";
    key_undo => "undo", "되돌리기";
    key_redo => "redo", "다시 실행";
    key_hint => "hint", "힌트";
    key_save => "save", "저장";
    key_zoom => "zoom", "확대/축소";
    key_overview => "map", "전체 보기";
    key_page => "a page back or on", "한 쪽 앞뒤로";
    key_ends => "to the start or the end", "처음이나 끝으로";
    key_open => "open", "열기";
    key_delete => "delete", "삭제";
    key_previous_case => "previous case of the file", "파일의 이전 입력";
    key_next_case => "next case of the file", "파일의 다음 입력";
    key_list_cases => "list the cases of the file", "파일의 입력 목록";
    key_tab => "switch between dominoes and combo", "도미노와 콤보 화면 전환";
    key_settings => "settings", "설정";
    key_back => "back", "뒤로";
    key_quit => "quit", "종료";
    key_suspend => "suspend to the shell", "셸로 잠시 나가기";
    key_redraw => "draw the screen again", "화면 다시 그리기";
    switch_layout => "Shortcuts are Latin letters. Switch your keyboard layout to use them.", "단축키는 영문자입니다. 자판을 영문으로 바꾸세요.";
    key_help => "help", "도움말";

    help_title => "Help", "도움말";
    help_keys_here => "Keys on this screen", "이 화면의 키";
    help_playing => "Keys in play", "게임 중의 키";
    help_replay => "Keys in a replay", "다시 보기의 키";
    help_mouse =>
        "Click a domino, then click or drag the way it should fall. Tabs, menus, the timeline and skills take clicks too. The wheel scrolls, and a right click goes back.",
        "도미노를 누른 뒤 넘어뜨릴 쪽을 누르거나 그쪽으로 드래그하세요. 탭, 메뉴, 타임라인, 기술도 누를 수 있습니다. 휠은 스크롤, 오른쪽 버튼은 뒤로 가기입니다.";
    rules_domino =>
        "In each round the attacker pushes one domino. A domino of height K topples the standing ones in the next K-1 cells, and those fall on in turn. Fallen cells (F) use up distance but do not block. Each domino toppled scores 1. Then the defender stands one back up (S). In Follow, the next push must be in the row or the column of that one. After one leg the roles swap, and the higher score wins.",
        "라운드마다 공격수가 도미노 하나를 밉니다. 높이가 K인 도미노는 그 방향 K-1칸 안에 서 있는 도미노를 넘어뜨리고, 그 도미노들도 이어서 넘어집니다. 넘어진 칸(F)은 거리에는 들어가지만 연쇄를 막지는 않습니다. 하나 넘어뜨릴 때마다 1점입니다. 그다음 수비수가 하나를 다시 세웁니다(S). 따라가기에서는 다음 공격을 그 도미노의 행이나 열에서 해야 합니다. 한 판이 끝나면 역할을 바꾸고, 점수가 높은 쪽이 이깁니다.";
    rules_combo =>
        "1 to 9 fire alone. L is the lead-in for R, and S for K; a pair scores 1 when its finisher fires. A finisher with no lead-in waiting breaks the script, and nothing fires after it.",
        "1부터 9까지는 단독으로 발동합니다. L은 R의, S는 K의 사전 기술이고, 본 기술이 발동할 때 1회로 셉니다. 사전 기술 없이 본 기술을 쓰면 스크립트가 끊겨 그 뒤로는 아무것도 발동하지 않습니다.";
}
