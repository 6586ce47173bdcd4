## Reading puzzles. Each cause is a whole sentence.

# "Of the text" keeps a file's line apart from a row of the board, which is also 行目.
read-on-line = テキストの{ $line }行目：{ $cause }
read-whole = 読み込めませんでした。{ $cause }
read-no-puzzle = 問題が見つかりません。問題は81マス分を1行または9行で書き、空きマスは「.」か「0」にしてください。
read-not-a-puzzle = 81マスの問題ではありません。
read-unknown-form = 盤面のようですが、形式がわかりません。9マスずつ9行で書き、空きマスは「.」か「0」にしてください。
read-not-text = 画像など、テキスト以外のファイルです。問題をテキストとしてコピーするか、UTF-8のテキストファイルで保存してください。
read-not-utf8 = UTF-8で保存されていないため、読めない文字があります。UTF-8のテキストファイルで保存してから開き直してください。
read-export = 問題のファイルではなく、Ahopから書き出したファイルです。アプリの設定の「{ restore }」で開いてください。
read-unknown-data = このJSONまたはXMLには、Ahopが読める形式の問題がありません。元のアプリからテキスト形式で書き出してください。
read-damaged-data = このJSONまたはXMLは、壊れているか途中で切れています。もう一度書き出すか、コピーし直してください。
read-variant = このアプリのバックアップから読み込めるのは通常の9×9のナンプレだけで、この問題はサイズかルールが異なります。
read-only-solution = 解答はありますが、問題がないか、問題の形式がわかりません。
read-cell-count = 問題が81マスではなく、{ $count }マスになっています。
read-row-length = この行が9マスではなく、{ $count }マスになっています。
read-row-count = ここから始まる盤面が9行ではなく、{ $count }行になっています。
read-unexpected = 「{ $symbol }」は数字でも空きマスでもありません。空きマスは「.」か「0」にしてください。
read-several-digits = 1つのマスに数字が複数入っています。
read-unclear-edges = 空の行や列があり、盤面の範囲がわかりません。9行9列だけをコピーするか、空きマスをすべて「0」にしてください。
read-rounded = 表計算ソフトが問題を数値とみなして丸めたため、数字が失われています。列の書式を文字列にして、問題を入力し直してください。
read-damaged-progress = 保存された数字やメモが壊れているか、問題と合いません。
read-damaged-link = このリンクは途中で切れているか、書き換えられています。メッセージ全体をコピーしてAhopに貼り付けるか、リンクを送り直してもらってください。
read-newer-link = 新しいバージョンのAhopのリンクです。アプリを更新してから、もう一度開いてください。
read-line-too-long = 行が長すぎます。上限は{ $limit } KBです。
read-file-too-large = ファイルが大きすぎます。上限は{ $limit } MBです。
read-unreadable = 入力の読み取り中にエラーが起きました：{ $reason }
read-clash = 盤面の{ $house }に{ $digit }が2つあります。
read-no-solution = この問題には解がありません。
read-many-solutions = この問題には解が複数あります。
read-undecided = この問題は時間内に確認できませんでした。
read-lost-titles = ファイルがUTF-8ではないため、タイトルを省きました。
