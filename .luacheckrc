std = "lua54"
max_line_length = 100
files["profiles"] = { read_globals = { "cpu", "draw", "frame", "include", "moved", "ram", "report" } }
files["bench/st"] = files["profiles"]
files["src/launch"] = { std = "lua51", read_globals = { "emu", "gui", "memory" } }
