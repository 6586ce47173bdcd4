## The About screen

about-title = Ahopについて
about-detail = バージョン、プライバシーポリシー、ライセンス
privacy = プライバシーポリシー
privacy-collected = Ahopは利用者の情報を一切収集せず、開発者にも第三者にも送信しません。
privacy-saves = ゲーム、記録、設定はこの端末に保存されます。端末のバックアップがオンの場合は、そこにも保存されます。Ahopのデータを消去すると、これらは端末から消えます。スマートフォンやタブレットからAhopを削除した場合も同様です。
privacy-pictures = カメラ、画像、クリップボードは、利用者が操作したときにだけ読み取ります。画像はこの端末内で読み取り、保存しません。
privacy-sharing = 問題、結果、書き出したデータがこの端末の外に出るのは、利用者が共有または保存したときだけです。
privacy-web = ブラウザでは、Ahopを開いたサイトからAhop自身のファイルを取得します。ほかのサイトと同じく、そのサイトにはIPアドレスが伝わります。
licences = ライセンス
licences-retry = 再試行
licences-failed = ライセンスを読み込めませんでした。接続を確認してください。

## Advice for a player whose browser will not promise to keep the saves

keep-saves = ゲームのデータを守る
keep-saves-detail = このブラウザでは消えることがあります
keep-saves-why = このブラウザは、空き容量が減るとゲームや記録を消すことがあります。Safariでは、1週間アクセスしなかった場合にも消えます。
keep-saves-install = これを防ぐには、Ahopをインストールしてください。ブラウザのメニューか共有メニューで「インストール」または「ホーム画面に追加」を選びます。
keep-saves-export = 先にデータを書き出しておきましょう。iPhoneやiPadのように、インストールしたアプリにデータが引き継がれない場合は、アプリの「設定」で復元してください。

## Android's own dialog, shown when the system's web view is too old to draw the app

web-view-too-old = Ahopを使うには、画面の表示を担う「AndroidシステムのWebView」の更新が必要です。
web-view-update = 更新

camera-purpose = 紙の問題を撮影するために使います。写真はこの端末で読み取り、保存しません。
photos-purpose = 選んだ画像から問題を読み取るために使います。画像はこの端末で読み取り、保存しません。

part-not-fetched = Ahopのこの機能はまだダウンロードされていません。接続を確認して、もう一度お試しください。
browser-too-old = ブラウザが古いため、画像を読み取れません。更新してから、もう一度お試しください。
