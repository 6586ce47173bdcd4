## On paper

print-brand = Ahop 스도쿠
print-answers = 정답
print-scan = 스캔해서 힌트 보기
