# The site's own labels and messages. A string with no zh is shown in English.
language: { en: English, zh: 中文 }
menu: { en: Contents, zh: 目录 }
licence: { en: MIT licence. The movie data comes from vega-datasets., zh: 采用 MIT 许可证。电影数据来自 vega-datasets。 }
source: { en: Source code, zh: 源代码 }
download_notebook: { en: Download this page as a Jupyter notebook, zh: 下载本页的 Jupyter 笔记本 }
not_found: { en: Page not found, zh: 找不到这一页 }
go_home: { en: Go to the home page, zh: 回到首页 }

behind: { en: "The English page has changed since this one was translated. ", zh: 本页译出之后，英文版又有更新。 }
missing: { en: "This page has no current translation. ", zh: 本页暂时没有可用的译文，下面显示的是英文。 }
read_english: { en: Read the English, zh: 查看英文版 }

search: { en: Search, zh: 搜索 }
search_hint: { en: "Search: odds, Hessian…", zh: 搜索：几率、梯度上升…… }
close: { en: Close, zh: 关闭 }
found: { en: "Sections found: {count}", zh: "找到 {count} 个小节" }
found_none: { en: Nothing found. Try another word., zh: 没有找到，换个词试试。 }
search_failed: { en: Search could not load. Check your connection and reload., zh: 搜索加载失败，请检查网络后刷新页面。 }

reset: { en: Reset, zh: 重置 }
needs_script: { en: The controls need JavaScript., zh: 控件需要 JavaScript 才能使用。 }
figure_failed: { en: The live figure could not load. Reload to try again., zh: 交互图加载失败，刷新页面可以重试。 }

run: { en: Run, zh: 运行 }
check: { en: Check, zh: 检查 }
stop: { en: Stop, zh: 停止 }
edit: { en: Edit, zh: 编辑 }
editor: { en: Python code. Ctrl+Enter runs it., zh: Python 代码，按 Ctrl+Enter 运行。 }
edited: { en: Your edit. Run it to see its output., zh: 代码已修改，运行后可以看到输出。 }
loading: { en: Fetching Python (only the first time)…, zh: 正在下载 Python（仅首次需要）…… }
running: { en: Running…, zh: 正在运行…… }
done: { en: Done., zh: 运行完毕。 }
stopped: { en: Stopped., zh: 已停止。 }
cut: { en: "Stopped: too much output.", zh: 输出太多，已截断并停止运行。 }
error: { en: The code raised an error., zh: 代码出错了。 }
earlier: { en: An earlier block that this one needs has failed. Mend it or reset it., zh: 这段代码依赖的前一段代码出错了，请先修改或重置那一段。 }
download_failed: { en: Python could not be downloaded. Check your connection and try again., zh: Python 下载失败，请检查网络后重试。 }
crashed: { en: Python crashed. Try again to restart it., zh: Python 崩溃了，再试一次即可重启。 }
correct: { en: Correct. Every check passed., zh: 正确，全部检查都通过了。 }
wrong: { en: "Not yet: {call} gave {got}, and should give {expected}.", zh: "还不对：{call} 的结果是 {got}，应该是 {expected}。" }
raised: { en: "Not yet: {call} raised an error.", zh: "还不对：{call} 运行出错。" }
should_be: { en: should be, zh: 应为 }
